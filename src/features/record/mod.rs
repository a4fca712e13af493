//! The `Record` dialog: the standings, the finished events, the results and a page for each person.

mod browsing;
mod class_table;
mod columns;
mod components;
mod effects;
mod finished_event;
mod hooks;
mod rating_chart;
mod results;
mod spreadsheet;
mod standings;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use model::{
    people::{Person, Player},
    record::Record,
    save::Session,
};
use rules::{BySeat, Rules};

pub use self::{
    browsing::{Browse, Browsing, Correction, RecordTask},
    columns::TallyColumn,
    components::RecordDialog,
    finished_event::FinishedEvent,
    results::{ResultRow, Results},
    spreadsheet::spreadsheet,
    standings::{MergeCandidate, RecordRow, Rival, candidates, head_to_head, merged_entries, rivals, rows},
};
use crate::table::view::RemovalRow;

/// What the `Record` dialog is drawn from.
#[derive(PartialEq)]
pub struct RecordView {
    pub record: Rc<Record>,
    /// The two on the board.
    pub players: BySeat<Player>,
    /// The rules of the round on the board.
    pub rules: Rules,
    /// The people of this device.
    pub people: Vec<Person>,
    /// The latest first.
    pub events: Vec<FinishedEvent>,
    pub removals: Vec<RemovalRow>,
    /// Text has been set aside, which `Clear for good` erases too.
    pub has_damaged: bool,
    pub backed_up_at: Option<u64>,
}

impl RecordView {
    pub fn of(session: &Session) -> Self {
        let data = session.data();
        Self {
            record: data.record.clone(),
            players: data.game.mode.players(),
            rules: data.game.tournament.round().rules(),
            people: data.people(),
            events: FinishedEvent::all(data),
            removals: RemovalRow::all(data),
            has_damaged: session.has_damaged_text(),
            backed_up_at: data.settings.backed_up_at,
        }
    }
}
