use std::rc::Rc;

use model::{
    changes::event::EventStep,
    event::{EventAct, EventKind},
};
use yew::prelude::*;

use super::{
    attendance_dialog::AttendanceDialog, bracket_dialog::BracketDialog, cross_table::CrossTable,
    overview_actions::OverviewActions, pairings::Pairings, round_pager::RoundPager,
    someone_else_dialog::SomeoneElseDialog, standings::EventStandings, triumph::Triumph,
};
use crate::{
    components::{alert::Alert, button::Button, text::Text, turn_header::TurnHeader},
    features::event::{
        NamedEvent, OverviewDialog, OverviewIntent, OverviewState, bracket, pairings, standings, words,
    },
    hooks::use_focus_rescue,
    reducer::use_reducer_with_effects,
    table::{
        Runtime,
        view::{Headline, Icon},
    },
    words::say,
};

/// The most people whose rows can be set large.
const FEW: usize = 10;

#[derive(PartialEq, Properties)]
pub struct EventOverviewProps {
    pub runtime: Runtime,
    pub named: Rc<NamedEvent>,
}

/// The screen from which an event is run: its pairings beside its standings.
#[component]
pub fn EventOverview(EventOverviewProps { runtime, named }: &EventOverviewProps) -> Html {
    let (state, send) = use_reducer_with_effects(runtime, || OverviewState::new(named.game));
    use_focus_rescue();
    let on = use_memo((), |()| {
        (send.reform(EventAct::into), send.reform(|id| OverviewIntent::Step(EventStep::Play(id))))
    });
    let (on_act, on_play) = &*on;

    let event = &named.event;
    let round = state.round(named);
    let remark = state.remark(named);
    let kind = event.kind();
    let winners = named.winners();
    let headline = Headline {
        seat: None,
        title: words::title(named),
        detail: words::detail(named),
        festive: !winners.is_empty(),
    };
    let alert = if state.dialog.is_none() { remark.clone() } else { None };
    let note = if alert.is_none() { pairings::walkover_note(named) } else { None };
    html! {
        <>
            <TurnHeader {headline} />
            <div class={classes!("event", kind.word(), (event.entrants().count() <= FEW).then_some("few"))}>
                <OverviewActions named={named.clone()} on_intent={send.clone()} />
                <div class="event-news">
                    <Alert message={alert} serial={state.serial} />
                    <p role="status" class="unseen"><Text of={pairings::news(named).unwrap_or_else(|| words::title(named))} /></p>
                    if let Some(note) = note {
                        <p class="note"><Text of={note.words} /></p>
                        <Button
                            label={say("button.bring-back")}
                            icon={Icon::BRING_BACK}
                            on_press={on_act.reform(move |()| EventAct::TakeBack(note.id))}
                        />
                    }
                </div>
                <div class="event-desks">
                    if !winners.is_empty() {
                        <Triumph {kind} {winners} />
                    }
                    for section in pairings::sections(named, round) {
                        <Pairings key={section.round} section={section.clone()} on_act={on_act.clone()} on_play={on_play.clone()}>
                            if kind == EventKind::League && event.rounds() > 1 {
                                <RoundPager {round} rounds={event.rounds()} on_show={send.reform(OverviewIntent::ShowRound)} />
                            }
                        </Pairings>
                    }
                </div>
                <EventStandings {kind} rows={standings::rows(named)} />
                if kind == EventKind::League {
                    <CrossTable named={named.clone()} />
                }
            </div>
            if state.dialog == Some(OverviewDialog::People) {
                <AttendanceDialog
                    {kind}
                    register={standings::register(named)}
                    latecomer={state.latecomer.clone()}
                    {remark}
                    serial={state.serial}
                    on_intent={send.clone()}
                />
            } else if state.dialog == Some(OverviewDialog::SomeoneElse) {
                <SomeoneElseDialog
                    entrants={Vec::from_iter(standings::register(named).into_iter().map(|(entrant, name, _)| (entrant, name)))}
                    {remark}
                    serial={state.serial}
                    on_intent={send.clone()}
                />
            } else if state.dialog == Some(OverviewDialog::Bracket) {
                <BracketDialog stages={bracket::stages(named)} on_close={send.reform(|()| OverviewIntent::CloseDialog)} />
            }
        </>
    }
}
