use std::{error::Error, fmt, rc::Rc};

use super::{DisplayName, Player};
use crate::{platform::Platform, tournament::Level};

/// The longest name, in Unicode characters after composition.
pub const NAME_LIMIT: usize = 32;

/// Why a name was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameError {
    /// It has nothing visible in it.
    Empty,
    /// It is longer than [`NAME_LIMIT`].
    TooLong,
    /// It holds a control character, such as a line break.
    Control,
    /// The other player has it.
    AtTable,
    /// Someone else in the record has it.
    InRecord,
    /// It is the name of a computer player.
    Reserved,
}

/// A person's name: trimmed, on one line and short enough.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Name(Rc<str>);

impl Name {
    /// Checks what holds for a name in any format. New ones go through [`Name::typed`].
    pub fn check(text: &str) -> Result<&str, NameError> {
        let text = text.trim();
        if text.len() > NAME_LIMIT && text.chars().nth(NAME_LIMIT).is_some() {
            Err(NameError::TooLong)
        } else if text.chars().all(|character| character.is_whitespace() || is_unseen(character)) {
            Err(NameError::Empty)
        } else if text.chars().any(char::is_control) {
            Err(NameError::Control)
        } else {
            Ok(text)
        }
    }

    pub fn new(text: &str) -> Result<Self, NameError> {
        Self::check(text).map(|text| Self(text.into()))
    }

    /// A name as a person gives it. An accent typed after its letter counts with it.
    pub fn typed(text: &str, platform: &dyn Platform) -> Result<Self, NameError> {
        let name = Self::new(&platform.compose(text))?;
        let look = likeness(name.as_str(), platform);
        if look.chars().all(|character| character == ' ' || is_joiner(character)) {
            Err(NameError::Empty)
        } else if Level::ALL.iter().any(|&each| likeness(Player::computer_name(each), platform) == look) {
            Err(NameError::Reserved)
        } else {
            Ok(name)
        }
    }

    pub fn numbered(number: u32) -> Self {
        Self(format!("Player {number}").into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn called(&self) -> DisplayName {
        let number = self.0.strip_prefix("Player ").and_then(|digits| digits.parse().ok());
        let number = number.filter(|&number| Self::numbered(number) == *self);
        number.map_or_else(|| DisplayName::Name(self.0.clone()), DisplayName::Numbered)
    }
}

/// One form for all names that a reader would take for the same.
pub(crate) fn likeness(text: &str, platform: &dyn Platform) -> String {
    let mut plain = String::new();
    for character in platform.compose(text).chars() {
        match character {
            _ if is_gap(character) => plain.push(' '),
            _ if is_unseen(character) => {}
            '‘' | '’' | 'ʼ' | '`' | '´' => plain.push('\''),
            '\u{2010}' | '\u{2011}' => plain.push('-'),
            'İ' => plain.push('i'),
            // Lower-casing İ without Turkish rules leaves this dot behind.
            '\u{307}' if plain.ends_with('i') => {}
            // Folding would make it an I, and Sıla is not Sila. No name holds a control character.
            'ı' => plain.push('\u{1}'),
            _ => plain.push(character),
        }
    }
    platform.fold(&plain.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" "))
}

/// Spaces, and the fillers that draw like one.
fn is_gap(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}')
}

/// These shape emoji and Persian, so they tell names apart.
fn is_joiner(character: char) -> bool {
    matches!(character, '\u{200c}' | '\u{200d}')
}

/// Break hints, direction marks and variation selectors, which draw nothing.
fn is_unseen(character: char) -> bool {
    matches!(
        character,
        '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}'
            | '\u{fe00}'..='\u{fe0f}' | '\u{feff}'
    )
}

impl fmt::Display for NameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Empty => "the name is empty",
            Self::TooLong => "the name is too long",
            Self::Control => "the name holds a control character",
            Self::AtTable => "another player at the table has the name",
            Self::InRecord => "someone else in the record has the name",
            Self::Reserved => "a computer player has the name",
        })
    }
}

impl Error for NameError {}
