use rules::{BySeat, Level, Seat};

use super::{EventMatch, FriendGame};
use crate::{
    people::{Person, Player},
    remote::RemoteGame,
};

/// What kind of game it is. Each kind holds only its own data.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// A friend on another device.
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
            Self::Together(_) | Self::Computer { .. } | Self::Friend(_) | Self::Event(_) => Controller::Here,
        }
    }

    /// What the protocol keeps of a friend's game, once it has an invitation.
    pub fn remote(&self) -> Option<&RemoteGame> {
        match self {
            Self::Friend(friend) => friend.remote(),
            Self::Together(_) | Self::Computer { .. } | Self::Event(_) => None,
        }
    }
}
