//! A game is what players set aside and resume: a tournament, with an id and one [`Mode`].

mod event;
mod friend;
mod mode;

pub use event::{EventMatch, Progress};
pub use friend::FriendGame;
pub(crate) use friend::Stage;
pub use mode::{Controller, Mode};
use rules::{Level, Seat};

use crate::{
    id::Id,
    platform::Platform,
    tournament::{Moves, Phase, Tournament},
};

/// The most games that can be set aside.
pub const GAME_LIMIT: usize = 100;

/// Names one state of the board. A timer or a computer move carries the revision that it was made
/// for, and is dropped if the game has moved on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision(pub(crate) Id);

impl Revision {
    pub(crate) fn of(game: Id, stamp: u64, moves: &Moves) -> Self {
        Self(game.with(stamp).with(Id::of_text(moves.as_str()).0))
    }

    /// A seed that all tabs share, so that they choose the same computer move.
    pub fn seed(self) -> u64 {
        self.0.0
    }
}

/// One game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// Its id, which is also that of its result.
    pub id: Id,
    /// Who plays it, and how.
    pub mode: Mode,
    /// The tournament on the board.
    pub tournament: Tournament,
    /// The state of the board.
    pub revision: Revision,
    /// When the board last changed, in milliseconds since 1970.
    pub played_at: u64,
}

impl Game {
    /// A game that starts now.
    pub fn new(mode: Mode, tournament: Tournament, platform: &dyn Platform) -> Self {
        let id = Id::new(platform);
        Self { id, mode, tournament, revision: Revision(id), played_at: platform.now() }
    }

    /// Puts another state of the tournament on the board. Every tab gives it the same revision.
    pub(crate) fn advance(&mut self, tournament: Tournament, now: u64) {
        self.revision = Revision::of(self.revision.0, 0, &Moves::of(&tournament));
        self.tournament = tournament;
        self.played_at = now;
    }

    /// Who moves for the seat that is to move, if one is.
    pub fn mover(&self) -> Option<Controller> {
        let Phase::Playing(seat) = self.tournament.phase() else { return None };
        Some(self.mode.controller(seat))
    }

    /// The computer that is to move now.
    pub fn to_reply(&self) -> Option<Level> {
        let Controller::Computer(level) = self.mover()? else { return None };
        Some(level)
    }

    /// How many moves stay if the last one by a person is taken back; `None` if there is no such move
    /// in an undecided round.
    pub(crate) fn undo_point(&self) -> Option<usize> {
        let round = self.tournament.round();
        if round.outcome().is_some() {
            return None;
        }
        (0..round.moves().len())
            .rfind(|&ply| !matches!(self.mode.controller(round.mover_of(ply)), Controller::Computer(_)))
    }

    /// Whether a person has moved in a round that is not over.
    pub fn is_mid_round(&self) -> bool {
        self.undo_point().is_some()
    }

    /// Whether no person has done anything in the tournament on the board.
    pub fn is_untouched(&self) -> bool {
        !self.is_mid_round() && self.tournament.first_round().outcome().is_none()
    }

    /// Whether it is set aside when another game starts. If not, nothing would be lost with it.
    pub fn is_under_way(&self) -> bool {
        match &self.mode {
            Mode::Friend(friend) => friend.is_under_way(),
            Mode::Event(event) => !event.progress.is_over(),
            Mode::Together(_) | Mode::Computer { .. } => !self.is_untouched() && !self.tournament.is_won(),
        }
    }

    /// Whether another game can take its place on the board with nothing set aside.
    pub(crate) fn is_free(&self) -> bool {
        self.is_untouched() && !self.is_under_way()
    }

    /// Whether the players may go on under Vanishing rules.
    pub fn offers_tiebreak(&self) -> bool {
        self.tournament.is_deadlocked() && !self.is_mid_round()
    }

    /// Who has just resigned, for as long as that can be taken back: until a person moves again. One
    /// that a friend has seen stands.
    pub fn latest_resignation(&self) -> Option<Seat> {
        match self.mode {
            Mode::Friend(_) => None,
            Mode::Together(_) | Mode::Computer { .. } | Mode::Event(_) if self.is_mid_round() => None,
            Mode::Together(_) | Mode::Computer { .. } | Mode::Event(_) => {
                self.tournament.rounds().rfind(|round| round.outcome().is_some())?.resigned()
            }
        }
    }

    /// Who opens the next tournament. A round that was never played keeps its opener.
    pub fn next_opener(&self) -> Seat {
        let round = self.tournament.round();
        if round.outcome().is_some() || self.is_mid_round() { round.opener().other() } else { round.opener() }
    }
}
