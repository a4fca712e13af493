use crate::rules::Seat;

/// What can be changed at any time. Start from `Settings::default()`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// A finished round is cleared away after a pause.
    pub auto_clear: bool,
    /// Marks are shown as X and O.
    pub letters: bool,
    /// The seat that is asked before it plays a blunder. It follows its person to the other seat.
    pub helper: Option<Seat>,
    /// Moves and results make a sound.
    pub sound: bool,
    /// Empty squares always show their numbers.
    pub numbers: bool,
    /// The language chosen over the browser's.
    pub language: Option<Language>,
    /// Ultimate's guided game has been had.
    pub guided: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            auto_clear: true,
            letters: false,
            helper: None,
            sound: false,
            numbers: false,
            language: None,
            guided: false,
        }
    }
}

/// A short language tag, such as `es` or `pt-BR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language([u8; 12]);

impl Language {
    /// `None` unless the tag is 2 to 12 ASCII letters, digits and hyphens.
    pub fn new(tag: &str) -> Option<Self> {
        let mut bytes = [0; 12];
        bytes.get_mut(..tag.len())?.copy_from_slice(tag.as_bytes());
        (tag.len() >= 2 && tag.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-'))
            .then_some(Self(bytes))
    }

    /// The tag.
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0')
    }
}
