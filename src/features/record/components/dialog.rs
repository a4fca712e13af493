use engine::coach::round_link;
use model::{changes::Action, data::skills, id::Id, people::Player, record::Tally, tournament::Tournament};
use rules::{BySeat, Round, Seat};
use yew::prelude::*;

use super::{
    classes::ClassChooser, clear_record::ClearRecord, finished_events::FinishedEvents,
    last_backup::LastBackup, person_page::PersonPage, printed_results::PrintedResults,
    result_list::ResultList, standings::RecordStandings, versus::Versus,
};
use crate::{
    components::{
        button::Button, csv_button::CsvButton, dialog::Modal, glyph::glyph, print_button::PrintButton,
        removals::Removals, text::Text,
    },
    features::record::{
        Browse, Browsing, Correction, RecordView, Results, head_to_head,
        hooks::{use_printing, use_spreadsheet},
        rows,
    },
    reducer::use_reducer_with_effects,
    table::{Intent, Reviewed, Runtime, view::Icon},
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct RecordDialogProps {
    pub runtime: Runtime,
    pub view: RecordView,
    /// Replays a result, if its moves were kept.
    pub moves: Callback<Id, Option<Tournament>>,
    pub on_intent: Callback<Intent>,
}

#[component]
pub fn RecordDialog(RecordDialogProps { runtime, view, moves, on_intent }: &RecordDialogProps) -> Html {
    let (browsing, send) = use_reducer_with_effects(runtime, Browsing::default);
    let record = &view.record;
    let rows = use_memo(record.clone(), |record| rows(record));
    let meetings =
        use_memo((record.clone(), view.players), |(record, players)| head_to_head(record, *players));
    let on_open = use_memo((), |()| send.reform(Browse::Open));
    let correct = send.reform(Browse::Correct);

    // Another tab may have cleared the record, and the person with it.
    let is_known = |&player: &Player| record.tally(player) != Tally::default() || browsing.removed.is_some();
    let player = browsing.player.filter(is_known).map(|player| record.people().resolve_player(player));
    let results =
        Results::of(record, player, browsing.page, browsing.removed).with_moves(|id| moves.emit(id));
    let skills = use_memo((record.clone(), player), |(_, player)| {
        let Some(person) = player.and_then(Player::person) else { return Vec::new() };
        runtime
            .read(|session| skills(session.data(), person))
            .into_iter()
            .filter(|skill| skill.has_met)
            .collect()
    });
    let on_review = on_intent.reform(|id| Intent::Review(Some(Reviewed::Result(id))));
    let empty_board =
        round_link(&Round::new(view.rules, Seat::Bee)).ok().map(|link| Reviewed::Link(link.into()));
    let on_analyse = on_intent.reform(move |()| Intent::Review(empty_board.clone()));
    let sheet = use_spreadsheet(record.clone());
    let (is_printing, print) = use_printing();
    let printed = html! {
        if is_printing {
            <PrintedResults results={Results::all(record, player).with_moves(|id| moves.emit(id))} />
        }
    };
    let is_empty = rows.is_empty() && view.events.is_empty();
    html! {
        <Modal title={say("record.title")} class="record" on_close={on_intent.reform(|()| Intent::CloseDialog)}>
            if let Some(player) = player {
                <PersonPage
                    record={record.clone()}
                    people={view.people.clone()}
                    {player}
                    {skills}
                    {results}
                    on_review={on_review.clone()}
                    browsing={browsing.clone()}
                    send={send.clone()}
                />
                { printed }
            } else if is_empty {
                <div class="no-record">
                    { glyph(Icon::TROPHY) }
                    <h3><Text of={say("record.empty")} /></h3>
                    <p class="quiet"><Text of={say("record.how")} /></p>
                </div>
            } else {
                <ClassChooser runtime={runtime.clone()}>
                    if *meetings != BySeat([0, 0]) {
                        <Versus names={view.players.map(|player| record.people().player_name(player))} wins={*meetings} />
                    }
                    if !rows.is_empty() {
                        <RecordStandings rows={rows.clone()} came_from={browsing.came_from} on_open={(*on_open).clone()} />
                    }
                    if !view.events.is_empty() {
                        <FinishedEvents events={view.events.clone()} record={record.clone()} on_open={on_intent.reform(|id| Intent::Act(Action::Resume(id)))} />
                    }
                    <ResultList {results} browsing={browsing.clone()} send={send.clone()} on_review={on_review.clone()} />
                    { printed }
                    <LastBackup at={view.backed_up_at} />
                </ClassChooser>
            }
            <Removals rows={view.removals.clone()} on_bring_back={correct.reform(Correction::BringBack)} {on_review} />
            if player.is_none() {
                <Button label={say("review.title.empty")} icon={Icon::MAGNIFIER} class="to-analysis" on_press={on_analyse} />
                <ClearRecord
                    has_results={!is_empty}
                    has_removals={!view.removals.is_empty() || view.has_damaged}
                    task={browsing.task}
                    on_ask={send.reform(Browse::Begin)}
                    on_keep={send.reform(|()| Browse::Cancel)}
                    on_confirm={correct}
                >
                    <PrintButton on_press={print} />
                    <CsvButton subject="record" rows={sheet} />
                </ClearRecord>
            }
        </Modal>
    }
}
