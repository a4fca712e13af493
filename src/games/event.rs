//! An event, as one game among the others.
//!
//! SEAM for events: replace all of this. Also see `changes/event.rs` and `save/migrate/event.rs`.

use serde::{Deserialize, Serialize};

use crate::{people::Person, rules::BySeat};

/// The match of an event that is on the board. The event itself has a key of its own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EventMatch {
    /// Who has each seat.
    pub people: BySeat<Person>,
    /// The event has its winner.
    pub is_over: bool,
}
