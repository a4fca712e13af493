use crate::host::Host;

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

/// A person's name: trimmed, visible and short enough.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Name(String);

impl Name {
    pub fn new(text: &str) -> Result<Self, NameError> {
        let text = text.trim();
        if text.chars().nth(NAME_LIMIT).is_some() {
            Err(NameError::TooLong)
        } else if text.chars().all(is_blank) {
            Err(NameError::Empty)
        } else if text.chars().any(char::is_control) {
            Err(NameError::Control)
        } else {
            Ok(Self(text.to_owned()))
        }
    }

    /// As [`Name::new`], but an accent typed after its letter counts with it.
    pub fn typed(text: &str, host: &dyn Host) -> Result<Self, NameError> {
        Self::new(&host.compose(text))
    }

    pub fn numbered(number: usize) -> Self {
        Self(format!("Player {number}"))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Spaces, and the joiners, direction marks and fillers that draw nothing.
fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(
            character,
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}'
                | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}'
        )
}
