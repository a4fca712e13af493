//! All that is stored, as small facts. `docs/storage.md` explains the design.
//!
//! Each [`Fact`] is about one [`Subject`], and of the facts about a subject one stands. To correct
//! something is to add a later fact. So two sets of facts combine alike in any order, and any number of times.

mod event;
mod game;
mod here;
mod set;
mod statement;

use std::cmp::Ordering;

pub use event::{EventFact, EventOpening, EventSubject, MatchKey, Number, PairedRound, StoredVerdict};
pub use game::{DeviceId, StoredFriendGame, StoredGame};
pub use here::{Here, Shown};
use serde::{Deserialize, Serialize};
pub use set::Facts;
pub(crate) use set::{FactGroup, Topic};
pub use statement::{Clear, Hidden, Restored, Statement, Subject};

/// Puts the facts about a subject in order. A new one is the time in milliseconds, or else one more than
/// the latest that its writer has seen, so a wrong clock cannot put a correction before what it corrects.
pub type Stamp = u64;

/// The stamp of what an earlier format stored with no time.
pub(crate) const UNDATED: Stamp = 1;

/// Far beyond any clock, and far enough from overflow.
pub(crate) const STAMP_LIMIT: Stamp = 1 << 62;

/// One thing that was said, and when.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fact {
    /// Its place among the facts about its subject.
    pub stamp: Stamp,
    /// What it says.
    pub says: Statement,
}

impl Fact {
    /// What it is about.
    pub fn subject(&self) -> Subject {
        self.says.subject()
    }

    /// Whether it stands in place of another fact about its subject. This is the one rule that decides so.
    pub fn supersedes(&self, other: &Self) -> bool {
        match (self.stamp, self.says.detail()).cmp(&(other.stamp, other.says.detail())) {
            Ordering::Greater => true,
            Ordering::Less => false,
            // Any order will do for a tie, if every device has the same.
            Ordering::Equal => self != other && self.to_line() > other.to_line(),
        }
    }

    /// One line of JSON. It has a pair in place of the two fields, which is shorter and reads the same.
    pub fn to_line(&self) -> String {
        // Strings, integers and lists always serialize.
        serde_json::to_string(&(self.stamp, &self.says)).unwrap_or_default()
    }

    /// The field that cannot be right, if there is one.
    pub(crate) fn impossible_field(&self) -> Option<&'static str> {
        if self.stamp >= STAMP_LIMIT {
            return Some("stamp");
        }
        self.says.impossible_field()
    }
}
