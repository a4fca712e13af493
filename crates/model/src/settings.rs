//! What a player can choose for this device.

use serde::{Deserialize, Serialize};

/// What can be changed at any time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// A finished round is cleared away after a pause.
    pub auto_clear: bool,
    /// Marks are shown as X and O.
    pub letters: bool,
    /// Moves and results make a sound.
    pub sound: bool,
    /// Empty squares always show their numbers.
    pub numbers: bool,
    /// The language chosen over the browser's.
    pub language: Option<Language>,
    /// Ultimate's guided game has been had.
    pub guided: bool,
    /// When a backup was last downloaded from this browser.
    pub backed_up_at: Option<u64>,
    /// The browser has been asked not to erase the store. Firefox asks the player each time.
    #[serde(default)]
    pub has_asked_to_keep: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            auto_clear: true,
            letters: false,
            sound: false,
            numbers: false,
            language: None,
            guided: false,
            backed_up_at: None,
            has_asked_to_keep: false,
        }
    }
}

/// A short language tag, such as `es` or `pt-BR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Language([u8; 12]);

impl From<Language> for String {
    fn from(language: Language) -> Self {
        language.as_str().into()
    }
}

impl TryFrom<String> for Language {
    type Error = &'static str;

    fn try_from(tag: String) -> Result<Self, Self::Error> {
        Self::new(&tag).ok_or("not a language tag")
    }
}

impl Language {
    /// `None` unless the tag is 2 to 12 ASCII letters, digits and hyphens.
    pub fn new(tag: &str) -> Option<Self> {
        if tag.len() < 2 || !tag.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-') {
            return None;
        }
        let mut bytes = [0; 12];
        bytes.get_mut(..tag.len())?.copy_from_slice(tag.as_bytes());
        Some(Self(bytes))
    }

    /// The tag.
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0')
    }
}
