//! Version 1 of the message, written out apart from the library's types. It
//! holds the format still, and lets a test say what no honest screen would.

use serde::{Deserialize, Serialize};

use crate::support::{Screen, wait};
use bee_and_sunflower::{remote::Input, rules::Seat};

#[derive(Clone, Serialize, Deserialize)]
pub struct Message {
    pub version: u8,
    pub from: Option<u64>,
    pub is_asking: bool,
    pub beat: (u64, Option<u64>, bool),
    pub reaction: Option<u8>,
    pub cards: [Option<Card>; 2],
    pub rounds_settled: u32,
    pub tournaments_settled: u32,
    pub past: Vec<Sheet>,
    pub sheet: Sheet,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Card {
    pub ticket: u64,
    pub person: u64,
    pub name: String,
    pub edition: u32,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Sheet {
    pub steps: Vec<Step>,
    pub remarks: [Vec<(u32, Remark)>; 2],
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Step {
    Play(u8),
    Agreed(Motion),
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Remark {
    Resign,
    For(Motion),
    Against(Motion),
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Motion {
    TakeBack(Seat),
    Tiebreak,
}

impl Message {
    /// The screen's next heartbeat.
    pub fn of(screen: &mut Screen) -> Self {
        wait(4000);
        screen.take(Input::Look);
        postcard::from_bytes(&screen.outbox.pop().unwrap()).unwrap()
    }

    pub fn bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).unwrap()
    }
}
