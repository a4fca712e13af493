//! A tablet in an event. It opens the teacher's link, and a pair plays at their desk. Nothing of it goes into the
//! tablet's own games or record.

mod components;
mod effects;
mod hooks;
#[cfg(test)]
mod tests;
mod view;

use std::collections::BTreeMap;

use model::{
    event::DesksLink,
    tournament::{Moves, Tournament},
};
use rules::{Illegal, Square};
use serde::{Deserialize, Serialize};

pub use self::components::TabletScreen;
use crate::reducer::Reducer;

#[derive(Clone, Debug, PartialEq)]
pub struct Tablet {
    pub link: DesksLink,
    play: TabletPlay,
    pub refusal: Option<Illegal>,
    /// Changing it announces the same refusal again.
    pub refusals: u32,
}

/// What has been done on the tablet. A reload keeps it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TabletPlay {
    /// The place of the desk that is on the screen, among the link's.
    seated: Option<usize>,
    /// Each match that was begun, so that a look at the desks loses nothing.
    boards: BTreeMap<usize, Moves>,
    /// The desks whose pair have agreed to a draw.
    drawn: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TabletIntent {
    Sit(usize),
    ShowDesks,
    Pick(Square),
    NextRound,
    AgreeDraw,
    PlayOn,
}

/// Keeps what has been done with this link.
pub struct KeepPlay(DesksLink, TabletPlay);

impl Tablet {
    pub fn new(link: DesksLink, play: TabletPlay) -> Self {
        Self { link, play, refusal: None, refusals: 0 }
    }

    fn board(&self, desk: usize) -> Tournament {
        self.play.boards.get(&desk).and_then(Moves::replay).unwrap_or_else(|| self.link.terms.empty_board())
    }

    fn pick(&mut self, desk: usize, square: Square) {
        let mut board = self.board(desk);
        match board.play(square) {
            Ok(()) => _ = self.play.boards.insert(desk, Moves::of(&board)),
            Err(cause) => {
                self.refusal = Some(cause);
                self.refusals += 1;
            }
        }
    }

    fn next_round(&mut self, desk: usize) {
        let mut board = self.board(desk);
        if board.next_round().is_ok() {
            self.play.boards.insert(desk, Moves::of(&board));
        }
    }
}

impl Reducer for Tablet {
    type Intent = TabletIntent;
    type Effect = KeepPlay;

    fn reduce(&mut self, intent: TabletIntent) -> Vec<KeepPlay> {
        self.refusal = None;
        match (intent, self.play.seated) {
            (TabletIntent::Sit(desk), _) => self.play.seated = Some(desk),
            (TabletIntent::ShowDesks, _) | (_, None) => self.play.seated = None,
            (TabletIntent::Pick(square), Some(desk)) => self.pick(desk, square),
            (TabletIntent::NextRound, Some(desk)) => self.next_round(desk),
            (TabletIntent::AgreeDraw, Some(desk)) => self.play.drawn.push(desk),
            (TabletIntent::PlayOn, Some(desk)) => self.play.drawn.retain(|&each| each != desk),
        }
        vec![KeepPlay(self.link.clone(), self.play.clone())]
    }
}
