//! The `Record` dialog, and backups.

mod browsing;
mod removals;
pub mod restoring;
mod results;
mod spreadsheet;
mod standings;

use std::rc::Rc;

pub use browsing::{Browse, Browsing, Correction, Task};
use model::{
    people::{Person, Player},
    record::Record,
    save::Session,
};
pub use removals::RemovalRow;
pub use results::{ResultRow, Results};
use rules::BySeat;
pub use spreadsheet::spreadsheet;
pub use standings::{Candidate, Rival, Row, candidates, head_to_head, merged_entries, rivals, rows};

/// What the `Record` dialog is drawn from.
#[derive(PartialEq)]
pub struct RecordView {
    pub record: Rc<Record>,
    /// The two on the board.
    pub players: BySeat<Player>,
    /// The people of this device.
    pub people: Vec<Person>,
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
            people: data.people(),
            removals: RemovalRow::all(session),
            has_damaged: session.damaged() > 0,
            backed_up_at: data.settings.backed_up_at,
        }
    }
}
