//! A game as it is written down.

use rules::{BySeat, Level, Seat};
use serde::{Deserialize, Serialize};

use super::{FriendGame, Game, Mode, Revision};
use crate::{id::Id, people::Person, tournament::StoredTournament};

/// A game that has not been checked yet.
#[derive(Serialize, Deserialize)]
pub struct StoredGame<M = Mode> {
    id: Id,
    mode: M,
    tournament: StoredTournament,
    revision: Id,
    played_at: u64,
    owes_result: bool,
}

impl<M: Into<Mode>> StoredGame<M> {
    /// The game as far as its rounds can have happened, and whether that is all of them.
    pub fn replay(self) -> Option<(Game, bool)> {
        let Self { id, mode, tournament, revision, played_at, owes_result } = self;
        let ((tournament, is_whole), mode) = (tournament.replay(), mode.into());
        let game = Game { id, mode, tournament, revision: Revision(revision), played_at, owes_result };
        Some((with_two_players(game)?, is_whole))
    }

    fn whole(self) -> Option<Game> {
        self.replay().and_then(|(game, is_whole)| is_whole.then_some(game))
    }

    fn new(game: &Game, mode: M) -> Self {
        let Game { id, revision, played_at, owes_result, .. } = *game;
        Self {
            id,
            mode,
            tournament: game.tournament.clone().into(),
            revision: revision.0,
            played_at,
            owes_result,
        }
    }
}

fn with_two_players(game: Game) -> Option<Game> {
    let BySeat([bee, sunflower]) = game.mode.players();
    (bee != sunflower).then_some(game)
}

impl From<Game> for StoredGame {
    fn from(game: Game) -> Self {
        Self::new(&game, game.mode.clone())
    }
}

impl TryFrom<StoredGame> for Game {
    type Error = &'static str;

    fn try_from(stored: StoredGame) -> Result<Self, Self::Error> {
        stored.whole().ok_or("an impossible game")
    }
}

/// The modes of plain play, written as [`Mode`] writes them.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum PlainMode {
    Together(BySeat<Person>),
    Computer { person: Person, side: Seat, level: Level },
}

impl From<PlainMode> for Mode {
    fn from(mode: PlainMode) -> Self {
        match mode {
            PlainMode::Together(people) => Self::Together(people),
            PlainMode::Computer { person, side, level } => Self::Computer { person, side, level },
        }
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

impl Game {
    /// Reads a game of plain play. That takes much less code than [`Game::from_json`].
    pub(crate) fn from_plain_json(text: &str) -> Option<Self> {
        serde_json_wasm::from_str::<StoredGame<PlainMode>>(text).ok()?.whole()
    }

    /// `None` for a friend's game or an event.
    pub(crate) fn to_plain_json(&self) -> Option<String> {
        let mode = match self.mode {
            Mode::Together(people) => PlainMode::Together(people),
            Mode::Computer { person, side, level } => PlainMode::Computer { person, side, level },
            Mode::Friend(_) | Mode::Event(_) => return None,
        };
        serde_json_wasm::to_string(&StoredGame::new(self, mode)).ok()
    }

    pub(crate) fn from_json(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok().or_else(|| {
            let StoredFriendGame { friend, id, revision, played_at } = serde_json::from_str(text).ok()?;
            let (tournament, revision) = (friend.replay()?, Revision(revision));
            let mode = Mode::Friend(friend);
            with_two_players(Self { id, mode, tournament, revision, played_at, owes_result: false })
        })
    }

    pub(crate) fn to_json(&self) -> Option<String> {
        let Self { id, revision: Revision(revision), played_at, .. } = *self;
        match self.mode.clone() {
            Mode::Friend(friend) => {
                serde_json::to_string(&StoredFriendGame { friend, id, revision, played_at })
            }
            _ => serde_json::to_string(self),
        }
        .ok()
    }
}
