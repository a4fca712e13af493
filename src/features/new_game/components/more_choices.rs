use std::rc::Rc;

use model::tournament::{CLOCK_TIMES, ROUNDS_TO_WIN};
use rules::Seat;
use yew::prelude::*;

use crate::{
    components::{
        dialog::{Choice, Group},
        text::Text,
        token::Token,
    },
    features::new_game::{NewGameDraft, draft::DraftIntent},
    hooks::use_scroll_into_view,
    words::{Message, say, say_one_of},
};

#[derive(PartialEq, Properties)]
pub struct MoreChoicesProps {
    pub draft: Rc<NewGameDraft>,
    pub send: Callback<DraftIntent>,
}

/// What most players leave alone: the length, the clock and the token. The fold's label says how they stand.
#[component]
pub fn MoreChoices(MoreChoicesProps { draft, send }: &MoreChoicesProps) -> Html {
    let setup = &draft.setup;
    let length = |wins: u8| say("event.first-to").with("goal", wins);
    // On a phone it opens below the dialog's edge.
    let toggles = use_state(|| 0);
    let fold = use_scroll_into_view(*toggles);
    html! {
        <details ref={fold} ontoggle={move |_| toggles.set(*toggles + 1)} class="more-choices" hidden={draft.event.is_some()}>
            <summary>
                <Text of={say("new-game.more")} />
                <Text class="quiet" of={length(setup.wins)} />
                if draft.offers_clock() {
                    <Text class="quiet" of={time(setup.clock)} />
                }
            </summary>
            <div>
                // An event has radios of the same name.
                if draft.event.is_none() {
                    <Group legend={say("new-game.wins")} layout="chips">
                        for wins in 1..=ROUNDS_TO_WIN {
                            <Choice group="wins" value={wins.to_string()} checked={wins == setup.wins} on_choose={send.reform(move |()| DraftIntent::ChooseWins(wins))}>
                                <Text of={wins} />
                            </Choice>
                        }
                    </Group>
                }
                <Group legend={say("new-game.clock")} layout="chips times" folded={!draft.offers_clock()}>
                    for clock in [None].into_iter().chain(CLOCK_TIMES.map(Some)) {
                        <Choice group="clock" value={clock.unwrap_or(0).to_string()} checked={clock == setup.clock} on_choose={send.reform(move |()| DraftIntent::ChooseClock(clock))}>
                            <Text of={time(clock)} />
                        </Choice>
                    }
                </Group>
                <Group legend={say("new-game.side")} layout="chips sides" folded={draft.side().is_none()}>
                    for seat in Seat::ALL {
                        <Choice group="side" value={seat.word()} checked={seat == setup.side} on_choose={send.reform(move |()| DraftIntent::ChooseSide(seat))}>
                            <Token {seat} />
                            <Text of={say_one_of("side.", seat.word())} />
                        </Choice>
                    }
                </Group>
            </div>
        </details>
    }
}

fn time(seconds: Option<u16>) -> Message {
    match seconds.map(u32::from) {
        None => say("new-game.no-clock"),
        Some(seconds @ ..60) => say("new-game.seconds").with("seconds", seconds),
        Some(seconds) => say("new-game.minutes").with("minutes", seconds / 60),
    }
}
