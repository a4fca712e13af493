use std::rc::Rc;

use model::{
    changes::event::EventStep,
    event::{EventAct, EventKind},
};
use yew::prelude::*;

use super::{
    attendance_dialog::AttendanceDialog, bracket::Bracket, bracket_dialog::BracketDialog, caption::Caption,
    countdown::Countdown, cross_table::CrossTable, ending_dialog::EndingDialog,
    overview_actions::OverviewActions, pairings::Pairings, round_pager::RoundPager,
    someone_else_dialog::SomeoneElseDialog, standings::EventStandings, tablets_dialog::TabletsDialog,
    triumph::Triumph,
};
use crate::{
    components::{alert::Alert, button::Button, text::Text, turn_header::TurnHeader},
    features::event::{
        NamedEvent, OverviewDialog, OverviewIntent, OverviewState, bracket, hooks::use_kept_in_tab, pairings,
        standings, words,
    },
    hooks::{use_focus_rescue, use_wake_lock},
    reducer::use_reducer_with_effects,
    table::{
        Runtime,
        view::{Headline, Icon},
    },
    words::say,
};

/// The most people whose rows can be set large.
const FEW: usize = 10;

const PODIUM: Icon = Icon("M9 20V6h6v14M3 20v-9h6m6 3h6v6H3");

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
    use_wake_lock();
    let on = use_memo((), |()| {
        (send.reform(EventAct::into), send.reform(|id| OverviewIntent::Step(EventStep::Play(id))))
    });
    let (on_act, on_play) = &*on;

    let event = &named.event;
    let round = state.round(named);
    let remark = state.remark(named);
    let kind = event.kind();
    let is_over = event.is_over();
    // The closing screen begins with only the top, so that no child is shown as last.
    let (is_top_only, set_top_only) =
        use_kept_in_tab::<bool>("bee-and-sunflower:top-only", format!("{}-{is_over}", named.game.0));
    let is_top_only = is_top_only.unwrap_or(is_over);
    let has_standings = kind == EventKind::League || is_over;
    let close = send.reform(|()| OverviewIntent::CloseDialog);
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
                <Caption named={named.clone()} />
                <OverviewActions named={named.clone()} on_intent={send.clone()}>
                    if !is_over {
                        <Countdown runtime={runtime.clone()} round={format!("{}-{}", named.game.0, event.rounds())} />
                    }
                    if has_standings {
                        <Button label={say("event.top-only")} icon={PODIUM} pressed={is_top_only} on_press={set_top_only.reform(move |()| Some(!is_top_only))} />
                    }
                </OverviewActions>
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
                if has_standings {
                    <EventStandings tiebreak={event.tiebreak()} rows={standings::rows(named)} top={is_top_only.then(|| standings::top_places(named))} {is_over} />
                }
                if kind == EventKind::League {
                    <CrossTable named={named.clone()} />
                } else if state.dialog != Some(OverviewDialog::Bracket) {
                    <div class="event-bracket"><Bracket stages={bracket::stages(named)} /></div>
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
                <BracketDialog named={named.clone()} on_close={close} />
            } else if state.dialog == Some(OverviewDialog::Tablets) {
                <TabletsDialog named={named.clone()} on_close={close} />
            } else if state.dialog == Some(OverviewDialog::Ending) {
                <EndingDialog warning={words::ending_warning(named)} on_end={on_act.reform(|()| EventAct::End)} on_close={close} />
            }
        </>
    }
}
