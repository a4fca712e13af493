use rules::{BySeat, Level, Seat};
use serde::{Deserialize, Serialize};

use super::{EventMatch, FriendGame};
use crate::{
    people::{Person, Player},
    remote::RemoteGame,
};

/// What kind of game it is. Each kind holds only its own data.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// Two people at this screen.
    Together(BySeat<Person>),
    /// One person, and the computer.
    Computer {
        /// Who plays it.
        person: Person,
        /// Their seat.
        side: Seat,
        /// How well it plays.
        level: Level,
    },
    /// A friend on another device. Such a game has a stored form of its own.
    #[serde(skip)]
    Friend(FriendGame),
    /// A cup or a league.
    Event(EventMatch),
}

/// Who moves for a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controller {
    /// A person at this screen.
    Here,
    /// The computer.
    Computer(Level),
    /// A person on another device.
    Friend,
}

impl Controller {
    /// The word for such an opponent, in set-up links and forms.
    pub fn word(self) -> &'static str {
        match self {
            Self::Here => "human",
            Self::Computer(level) => level.word(),
            Self::Friend => "friend",
        }
    }

    /// The inverse of [`Controller::word`].
    pub fn from_word(word: &str) -> Option<Self> {
        let person = [Self::Here, Self::Friend].into_iter().find(|controller| controller.word() == word);
        person.or_else(|| word.parse().ok().map(Self::Computer))
    }
}

impl Mode {
    /// Who has each seat.
    pub fn players(&self) -> BySeat<Player> {
        match *self {
            Self::Together(people) => people.map(Player::Person),
            Self::Computer { person, side, level } => {
                BySeat::new(
                    |seat| if seat == side { Player::Person(person) } else { Player::Computer(level) },
                )
            }
            Self::Friend(ref friend) => friend.people.map(Player::Person),
            Self::Event(ref event) => event.people.map(Player::Person),
        }
    }

    /// Who moves for a seat.
    pub fn controller(&self, seat: Seat) -> Controller {
        match *self {
            Self::Computer { side, level, .. } if seat != side => Controller::Computer(level),
            Self::Friend(ref friend) if friend.side() != Some(seat) => Controller::Friend,
            _ => Controller::Here,
        }
    }

    /// Whether it is one tournament on this device, and neither a friend's game nor an event.
    pub fn is_plain(&self) -> bool {
        matches!(self, Self::Together(_) | Self::Computer { .. })
    }

    /// What the board knows of the event, if it is one.
    pub fn event(&self) -> Option<&EventMatch> {
        if let Self::Event(event) = self { Some(event) } else { None }
    }

    /// Whether it is an event with no match on the board.
    pub fn is_between_matches(&self) -> bool {
        self.event().is_some_and(|event| event.on_board.is_none())
    }

    /// Whether it is played with another device.
    pub fn is_friend(&self) -> bool {
        matches!(self, Self::Friend(_))
    }

    /// What the protocol keeps of a friend's game, once it has an invitation.
    pub fn remote(&self) -> Option<&RemoteGame> {
        if let Self::Friend(friend) = self { friend.remote() } else { None }
    }

    pub(crate) fn remote_mut(&mut self) -> Option<&mut RemoteGame> {
        if let Self::Friend(friend) = self { friend.remote_mut() } else { None }
    }
}
