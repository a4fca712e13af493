use crate::{people::Person, tournament::Level};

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

/// Whom the person at this screen plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// Another person at this screen.
    Human,
    /// The computer.
    Computer(Level),
    /// A person on another device.
    Friend,
}

impl Opponent {
    /// The word for it in links.
    pub fn word(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Computer(strength) => strength.word(),
            Self::Friend => "friend",
        }
    }

    /// The inverse of [`Opponent::word`].
    pub fn from_word(word: &str) -> Option<Self> {
        let person = [Self::Human, Self::Friend].into_iter().find(|opponent| opponent.word() == word);
        person.or_else(|| word.parse::<Level>().ok().map(Self::Computer))
    }
}

/// A [`Controller`] that knows which friend it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sitter {
    Here,
    Computer(Level),
    Friend(Person),
}
