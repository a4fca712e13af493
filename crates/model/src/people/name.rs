use std::rc::Rc;

use rules::Level;
use serde::{Deserialize, Serialize};

use super::{DisplayName, Player};
use crate::platform::Platform;

/// The longest name, in Unicode characters after composition.
pub const NAME_LIMIT: usize = 32;

/// Why a name was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each has its message")]
pub enum NameError {
    #[error("the name has nothing visible in it")]
    Empty,
    #[error("the name is longer than {NAME_LIMIT} characters")]
    TooLong,
    #[error("the name holds a control character, such as a line break")]
    Control,
    #[error("the other player has the name")]
    AtTable,
    #[error("someone else in the record or in another game has the name")]
    InRecord,
    #[error("a computer player has the name")]
    Reserved,
}

/// A person's name: trimmed, on one line and short enough.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Name(Rc<str>);

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.as_str().into()
    }
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
        Self::new(&text)
    }
}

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

    /// A name that was stored.
    pub fn new(text: &str) -> Result<Self, NameError> {
        Self::check(text).map(|text| Self(text.into()))
    }

    /// A name as a person gives it. An accent typed after its letter counts with it, and a default name
    /// in any language, such as `Jugador 2`, is that default name.
    pub fn typed(text: &str, platform: &dyn Platform) -> Result<Self, NameError> {
        let name = Self::new(&platform.compose(text))?;
        let look = likeness(name.as_str(), platform);
        let spells = |english: &str, shown: DisplayName| {
            let translations = platform.translations(&shown);
            translations
                .iter()
                .map(String::as_str)
                .chain([english])
                .any(|each| likeness(each, platform) == look)
        };
        if look.chars().all(|character| character == ' ' || is_joiner(character)) {
            return Err(NameError::Empty);
        }
        if Level::ALL.iter().any(|&level| spells(Player::computer_name(level), DisplayName::Computer(level)))
        {
            return Err(NameError::Reserved);
        }
        let number = look.rsplit(' ').next().and_then(number_in);
        let number =
            number.filter(|&number| spells(Self::numbered(number).as_str(), DisplayName::Numbered(number)));
        Ok(number.map_or(name, Self::numbered))
    }

    /// A default name. It is stored in English, and shown in the reader's language.
    pub fn numbered(number: u32) -> Self {
        Self(format!("Player {number}").into())
    }

    /// As it is stored.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// As it is shown.
    pub fn display(&self) -> DisplayName {
        let number = self.0.strip_prefix("Player ").and_then(|digits| digits.parse().ok());
        let number = number.filter(|&number| Self::numbered(number) == *self);
        number.map_or_else(|| DisplayName::Name(self.0.clone()), DisplayName::Numbered)
    }
}

/// One form for all names that a reader would take for the same.
pub fn likeness(text: &str, platform: &dyn Platform) -> String {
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

/// A number in Latin or Arabic digits.
fn number_in(word: &str) -> Option<u32> {
    word.chars().try_fold(0_u32, |number, character| {
        let value = |zero: char| u32::from(character).checked_sub(zero.into()).filter(|&digit| digit < 10);
        number.checked_mul(10)?.checked_add(value('0').or(value('\u{660}'))?)
    })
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
