//! A game as it is written down.

use rules::{BySeat, Rules, Seat};
use serde::{Deserialize, Serialize};

use super::Stamp;
use crate::{
    games::{FriendGame, Game, Mode, Revision},
    id::Id,
    people::{Person, Player},
    record::TournamentResult,
    skill::RoundNote,
    tournament::{Clock, Moves, ROUNDS_TO_WIN, Tournament},
};

/// Tells one browser's store from another's.
pub type DeviceId = u32;

/// One copy of a tournament. Only the device that made a copy plays on in it. Any other device first
/// makes a copy of its own, which names this one in its `past`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredGame {
    /// The id of this copy, and of its result.
    pub id: Id,
    /// Who has each seat.
    pub players: BySeat<Player>,
    /// When the board last changed, in milliseconds since 1970.
    pub at: u64,
    /// The rules that it started under.
    pub rules: Rules,
    /// The rounds that each seat won, once there is a champion. With it, a result needs no replay.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<BySeat<u8>>,
    /// Only a result can be without.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub moves: Option<Moves>,
    /// Its clock, if it has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<Clock>,
    /// Against the computer, one for each round. A game from an earlier format has none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<RoundNote>,
    /// Who made this copy. One from an earlier format has none, and nor has a friend's result.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub device: Option<DeviceId>,
    /// The id that all its copies share, if that is not its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<Id>,
    /// The copies that it was played on from, each with the stamp that it had then.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub past: Vec<(Id, Stamp)>,
    /// How often the computer has moved, the board been cleared or a clock run down, since a person last acted.
    /// Those steps keep the stamp: they happen by themselves on every device, and must not make two games of one.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub idle_steps: u32,
    /// No person has done anything in it, or all that they did was undone.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_untouched: bool,
    /// It was entered in an event that an earlier format did not keep, so its score says only who won.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_entered: bool,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

impl StoredGame {
    /// A tournament that has no other copy.
    pub(crate) fn new(id: Id, players: BySeat<Player>, tournament: &Tournament, at: u64) -> Self {
        Self {
            id,
            players,
            at,
            rules: tournament.rules(),
            score: tournament.is_won().then(|| tournament.score()),
            moves: Some(Moves::of(tournament)),
            clock: tournament.clock,
            notes: Vec::new(),
            device: None,
            origin: None,
            past: Vec::new(),
            idle_steps: 0,
            is_untouched: false,
            is_entered: false,
        }
    }

    /// The id that all its copies share.
    pub(crate) fn first_id(&self) -> Id {
        self.origin.unwrap_or(self.id)
    }

    pub(crate) fn people(&self) -> impl Iterator<Item = Person> + use<> {
        self.players.0.into_iter().filter_map(Player::person)
    }

    pub(crate) fn tournament(&self) -> Option<Tournament> {
        let mut tournament = self.moves.as_ref()?.replay()?;
        tournament.clock = self.clock;
        Some(tournament)
    }

    /// The game, if it has its moves.
    pub(crate) fn game(&self, stamp: Stamp) -> Option<Game> {
        let moves = self.moves.as_ref()?;
        let mode = match self.players.0 {
            [Player::Person(bee), Player::Person(sunflower)] => Mode::Together(BySeat([bee, sunflower])),
            [Player::Person(person), Player::Computer(level)] => {
                Mode::Computer { person, side: Seat::Bee, level }
            }
            [Player::Computer(level), Player::Person(person)] => {
                Mode::Computer { person, side: Seat::Sunflower, level }
            }
            [Player::Computer(_), Player::Computer(_)] => return None,
        };
        let revision = Revision::of(self.id, stamp, moves);
        Some(Game { id: self.id, mode, tournament: self.tournament()?, revision, played_at: self.at })
    }

    pub(crate) fn result(&self, stamp: Stamp) -> Option<TournamentResult> {
        let Self { id, at, rules, players, is_entered, .. } = *self;
        Some(TournamentResult { id, at, order: stamp, rules, players, score: self.score?, is_entered })
    }

    /// The moves of a result are not replayed here: there may be thousands, and a review checks them.
    pub(crate) fn impossible_field(&self) -> Option<&'static str> {
        if self.people().next().is_none() {
            return Some("game.players");
        }
        match self.score {
            Some(BySeat([bee, sunflower])) if bee == sunflower || bee.max(sunflower) > ROUNDS_TO_WIN => {
                Some("game.score")
            }
            None if self.tournament().is_none_or(|tournament| tournament.is_won()) => Some("game.moves"),
            _ => None,
        }
    }
}

/// A game with a friend. Its tournament is replayed from its log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredFriendGame {
    pub(crate) friend: FriendGame,
    pub(crate) id: Id,
    pub(crate) revision: Id,
    pub(crate) played_at: u64,
}

impl StoredFriendGame {
    pub(crate) fn game(&self) -> Option<Game> {
        Some(Game {
            id: self.id,
            mode: Mode::Friend(self.friend.clone()),
            tournament: self.friend.replay()?,
            revision: Revision(self.revision),
            played_at: self.played_at,
        })
    }
}
