//! A game is what players set aside and resume: a tournament, with an id and one [`Mode`].

mod event;
mod friend;
mod mode;
mod stored;

pub use event::{EventMatch, Progress};
pub use friend::FriendGame;
pub(crate) use friend::Stage;
pub use mode::{Controller, Mode};
use rules::{Level, Seat};
use serde::{Deserialize, Serialize};
pub use stored::StoredGame;

use crate::{
    id::Id,
    platform::Platform,
    record::TournamentResult,
    tournament::{Phase, Tournament},
};

/// The most games that can be set aside.
pub const GAME_LIMIT: usize = 100;

/// Names one state of the board. A timer or a computer move carries the revision that it was made
/// for, and is dropped if the game has moved on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision(pub(crate) Id);

impl Revision {
    /// A seed that all tabs share, so that they choose the same computer move.
    pub fn seed(self) -> u64 {
        self.0.0
    }
}

/// One game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredGame", into = "StoredGame")]
pub struct Game {
    /// What it is stored under.
    pub id: Id,
    /// Who plays it, and how.
    pub mode: Mode,
    /// The tournament on the board.
    pub tournament: Tournament,
    /// The state of the board.
    pub revision: Revision,
    /// When the board last changed, in milliseconds since 1970.
    pub played_at: u64,
    /// It has a champion whose result may not have been saved yet.
    pub(crate) owes_result: bool,
}

impl Game {
    /// A game that starts now.
    pub fn new(mode: Mode, tournament: Tournament, platform: &dyn Platform) -> Self {
        let id = Id::new(platform);
        Self { id, mode, tournament, revision: Revision(id), played_at: platform.now(), owes_result: false }
    }

    /// Notes a change to the board. The same change gives the same revision in every tab.
    pub fn touch(&mut self, now: u64) {
        let round = self.tournament.round();
        let start =
            self.revision.0.with(round.rules() as u64).with(round.resigned().map_or(2, |seat| seat as u64));
        self.revision.0 = round.moves().iter().fold(start, |id, &square| id.with(u8::from(square).into()));
        (self.played_at, self.owes_result) = (now, self.tournament.is_won());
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
        let by_person =
            |&ply: &usize| !matches!(self.mode.controller(round.mover_of(ply)), Controller::Computer(_));
        (0..round.moves().len()).rfind(by_person).filter(|_| round.outcome().is_none())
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

    /// Whether the players may go on under Vanishing rules.
    pub fn offers_tiebreak(&self) -> bool {
        self.tournament.is_deadlocked() && !self.is_mid_round()
    }

    /// Who has just resigned, for as long as that can be taken back: until a person moves again. One
    /// that a friend has seen stands.
    pub fn latest_resignation(&self) -> Option<Seat> {
        let latest = self.tournament.rounds().rfind(|round| round.outcome().is_some())?;
        latest.resigned().filter(|_| !self.is_mid_round() && !self.mode.is_friend())
    }

    /// Who opens the next tournament. A round that was never played keeps its opener.
    pub fn next_opener(&self) -> Seat {
        let round = self.tournament.round();
        if round.outcome().is_some() || self.is_mid_round() { round.opener().other() } else { round.opener() }
    }

    /// The champion's result. Its id comes from the revision, so two different endings are two results.
    /// A friend's game files its results from its log instead.
    pub fn result(&self) -> Option<TournamentResult> {
        (self.tournament.is_won() && !self.mode.is_friend()).then_some(())?;
        Some(TournamentResult {
            id: self.revision.0,
            game: self.mode.event().map_or(Some(self.id), |event| Some(event.on_board?.within(self.id))),
            at: self.played_at,
            order: None,
            rules: self.tournament.rules(),
            players: self.mode.players(),
            score: self.tournament.score(),
            is_entered: false,
        })
    }
}
