//! A game as it is written down.

use serde::{Deserialize, Serialize};

use super::{Game, Mode, Revision};
use crate::{id::Id, rules::BySeat, tournament::StoredTournament};

/// A game that has not been checked yet.
#[derive(Serialize, Deserialize)]
pub struct StoredGame {
    id: Id,
    mode: Mode,
    /// A friend's game has none, as its tournament is replayed from its log.
    pub(crate) tournament: Option<StoredTournament>,
    revision: Id,
    played_at: u64,
    owes_result: bool,
}

impl StoredGame {
    /// The game as far as its rounds can have happened, and whether that is all of them.
    pub fn replay(self) -> Option<(Game, bool)> {
        let Self { id, mode, tournament, revision, played_at, owes_result } = self;
        let (tournament, is_whole) = match &mode {
            Mode::Friend(friend) => (friend.replay()?, true),
            _ => tournament?.replay(),
        };
        let BySeat([bee, sunflower]) = mode.players();
        let game = Game { id, mode, tournament, revision: Revision(revision), played_at, owes_result };
        (bee != sunflower).then_some((game, is_whole))
    }
}

impl From<Game> for StoredGame {
    fn from(Game { id, mode, tournament, revision, played_at, owes_result }: Game) -> Self {
        let tournament = (!mode.is_friend()).then(|| tournament.into());
        Self { id, mode, tournament, revision: revision.0, played_at, owes_result }
    }
}

impl TryFrom<StoredGame> for Game {
    type Error = &'static str;

    fn try_from(stored: StoredGame) -> Result<Self, Self::Error> {
        stored.replay().and_then(|(game, is_whole)| is_whole.then_some(game)).ok_or("an impossible game")
    }
}
