//! A game as it is written down.

use serde::{Deserialize, Serialize};

use super::{FriendGame, Game, Mode, Revision};
use crate::{
    id::Id,
    rules::BySeat,
    tournament::{StoredTournament, Tournament},
};

/// A game that has not been checked yet.
#[derive(Serialize, Deserialize)]
pub struct StoredGame {
    id: Id,
    mode: Mode,
    tournament: StoredTournament,
    revision: Id,
    played_at: u64,
    owes_result: bool,
}

impl StoredGame {
    /// The game as far as its rounds can have happened, and whether that is all of them.
    pub fn replay(self) -> Option<(Game, bool)> {
        let Self { id, mode, tournament, revision, played_at, owes_result } = self;
        let (tournament, is_whole) = tournament.replay();
        let game = Game { id, mode, tournament, revision: Revision(revision), played_at, owes_result };
        Some((with_two_players(game)?, is_whole))
    }
}

fn with_two_players(game: Game) -> Option<Game> {
    let BySeat([bee, sunflower]) = game.mode.players();
    (bee != sunflower).then_some(game)
}

impl From<Game> for StoredGame {
    fn from(Game { id, mode, tournament, revision, played_at, owes_result }: Game) -> Self {
        Self { id, mode, tournament: tournament.into(), revision: revision.0, played_at, owes_result }
    }
}

impl TryFrom<StoredGame> for Game {
    type Error = &'static str;

    fn try_from(stored: StoredGame) -> Result<Self, Self::Error> {
        stored.replay().and_then(|(game, is_whole)| is_whole.then_some(game)).ok_or("an impossible game")
    }
}

/// A friend's game has no tournament here, as that is replayed from its log.
#[derive(Serialize, Deserialize)]
struct StoredFriendGame {
    friend: FriendGame,
    id: Id,
    revision: Id,
    played_at: u64,
}

/// How to read and write a friend's game. Its log takes more code than all else that is stored, so a
/// session is handed this, and a page's first load can do without it.
#[derive(Clone, Copy)]
pub struct FriendFormat {
    pub(crate) read: fn(&str) -> Option<Game>,
    pub(crate) write: fn(&Game, &FriendGame) -> Option<String>,
}

impl FriendFormat {
    pub(crate) const JSON: Self = Self {
        read: |text| {
            let StoredFriendGame { friend, id, revision, played_at } = serde_json::from_str(text).ok()?;
            let (tournament, revision): (Tournament, _) = (friend.replay()?, Revision(revision));
            with_two_players(Game {
                id,
                mode: Mode::Friend(friend),
                tournament,
                revision,
                played_at,
                owes_result: false,
            })
        },
        write: |&Game { id, revision, played_at, .. }, friend| {
            serde_json::to_string(&StoredFriendGame {
                friend: friend.clone(),
                id,
                revision: revision.0,
                played_at,
            })
            .ok()
        },
    };

    /// Whether a stored game needs it.
    pub(crate) fn is_for(text: &str) -> bool {
        text.starts_with(r#"{"friend":"#)
    }
}
