use std::rc::Rc;

use model::{
    changes::event::EventStep,
    event::{EventAct, EventKind, Pairing},
};
use rules::Seat;
use yew::prelude::*;

use super::triumph::Triumph;
use crate::{
    components::{button::Button, game_actions::GameActions, text::Text, token::Token},
    features::event::{NamedEvent, OverviewIntent, OverviewState, words},
    hooks::{use_back, use_wake_lock, use_words},
    reducer::use_reducer_with_effects,
    table::{
        Intent, Runtime,
        view::{ActionBarView, Icon, Tone},
    },
    words::say,
};

const LIST: Icon = Icon("M4 6h16M4 12h16M4 18h16");

#[derive(PartialEq, Properties)]
pub struct MatchActionsProps {
    pub runtime: Runtime,
    pub named: Rc<NamedEvent>,
    /// The one on the board.
    pub pairing: Pairing,
    pub view: ActionBarView,
    /// Something is open over the board, which Back closes first.
    pub is_covered: bool,
    pub on_intent: Callback<Intent>,
}

/// The bar while an event's match is on the board, and a line above it that leads back to the event.
#[component]
pub fn MatchActions(
    MatchActionsProps { runtime, named, pairing, view, is_covered, on_intent }: &MatchActionsProps,
) -> Html {
    let (_, send) = use_reducer_with_effects(runtime, || OverviewState::new(named.game));
    let words = use_words();
    let step = |step: EventStep| send.reform(move |()| OverviewIntent::Step(step.clone()));
    use_back((!is_covered).then_some("match"), step(EventStep::LeaveBoard));
    use_wake_lock();
    let kind = named.event.kind();
    let id = pairing.id;
    let winners = named.winners();
    let has_next = kind == EventKind::Cup && winners.is_empty();
    let overview = say(match kind {
        EventKind::League => "league.pairings",
        EventKind::Cup if has_next => "cup.matches",
        EventKind::Cup => "event.standings",
    });
    let is_way_on = pairing.verdict.is_some() && !has_next;
    let way_on = pairing.verdict.map(|_| {
        let (label, step) = if has_next {
            (say("button.next-match"), step(EventStep::NextMatch))
        } else {
            (overview.clone(), step(EventStep::LeaveBoard))
        };
        html! { <Button {label} icon={Icon::PLAY} tone={Tone::Primary} on_press={step} /> }
    });
    // A cup starts with its first match on the board, but that may be played on paper, so it takes a result here.
    let enterable = if kind == EventKind::Cup && pairing.is_ready() { pairing.pair() } else { None };
    html! {
        <>
            if !winners.is_empty() {
                <Triumph {kind} {winners} />
            }
            <GameActions view={words::bar(named, pairing, view.clone())} {way_on} on_intent={on_intent.clone()} />
            <div class="strip event-strip">
                <p>
                    <b><Text of={words::place_of(named, id)} /></b>
                    if let Some(next) = words::up_next(named, id) {
                        <Text class="up-next" of={next} />
                    }
                </p>
                if let Some(names) = enterable.map(|pair| pair.map(|entrant| named.name(entrant))) {
                    <div data-pairing={(id.desk + 1).to_string()}>
                        for seat in Seat::ALL {
                            <button
                                type="button"
                                class="button"
                                data-winner={words.bare(names[seat].clone())}
                                aria-label={words.say(&say("event.winner-is").with("name", names[seat].clone()))}
                                onclick={send.reform(move |_| EventAct::Enter(id, Some(seat)).into())}
                            >
                                <Token {seat} />
                                <Text of={say("event.seat-won")} />
                            </button>
                        }
                    </div>
                }
                if !is_way_on {
                    <Button label={overview} icon={LIST} on_press={step(EventStep::LeaveBoard)} />
                }
            </div>
        </>
    }
}
