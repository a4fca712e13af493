//! A sentence before it has a language: the key of an entry in `assets/locales/`, and the values for its
//! placeholders.

use std::rc::Rc;

use model::people::DisplayName;

use super::Locale;

#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    /// The key is these two together.
    family: &'static str,
    member: &'static str,
    values: Vec<(&'static str, Phrase)>,
}

/// What a placeholder can stand for.
#[derive(Clone, Debug, PartialEq)]
pub enum Phrase {
    Number(u32),
    /// A player's own text, which is never translated.
    Text(Rc<str>),
    /// Another entry, such as the name of a square.
    Entry(Message),
}

/// The entry with this key.
pub fn say(key: &'static str) -> Message {
    say_one_of(key, "")
}

/// One of a family of entries, whose keys are a prefix that ends in a dot and a word of the model's.
pub fn say_one_of(family: &'static str, member: &'static str) -> Message {
    Message { family, member, values: Vec::new() }
}

impl Message {
    #[must_use]
    pub fn with(mut self, placeholder: &'static str, value: impl Into<Phrase>) -> Self {
        self.values.push((placeholder, value.into()));
        self
    }

    /// Fills `{{count}}`, which also chooses the plural form.
    #[must_use]
    pub fn count(self, count: usize) -> Self {
        self.with("count", count)
    }

    pub fn key(&self) -> String {
        [self.family, self.member].concat()
    }

    pub fn in_language(&self, locale: &dyn Locale) -> String {
        let key = self.key();
        let entry = match self.value("count") {
            Some(&Phrase::Number(count)) => locale
                .entry(&format!("{key}_{}", locale.plural(count)))
                .or_else(|| locale.entry(&format!("{key}_other"))),
            _ => locale.entry(&key),
        };
        entry.and_then(|entry| self.fill(&entry, locale)).unwrap_or_else(|| {
            locale.complain(&key);
            key
        })
    }

    fn value(&self, placeholder: &str) -> Option<&Phrase> {
        self.values.iter().find(|(name, _)| *name == placeholder).map(|(_, value)| value)
    }

    /// One pass over the entry, so that a name which looks like a placeholder stays a name.
    fn fill(&self, entry: &str, locale: &dyn Locale) -> Option<String> {
        let mut pieces = entry.split('{');
        let mut text = pieces.next()?.to_owned();
        for piece in pieces.filter(|piece| !piece.is_empty()) {
            let (placeholder, rest) = piece.split_once('}')?;
            text += &self.value(placeholder)?.in_language(locale);
            text += rest.strip_prefix('}')?;
        }
        Some(text)
    }
}

impl Phrase {
    /// A name or a number that stands alone, outside any sentence.
    pub fn bare(&self, locale: &dyn Locale) -> String {
        if let Self::Text(text) = self { text.to_string() } else { self.in_language(locale) }
    }

    fn in_language(&self, locale: &dyn Locale) -> String {
        match self {
            Self::Number(number) => locale.number(*number),
            Self::Entry(entry) => entry.in_language(locale),
            // Hebrew's is the first block of letters that run from right to left.
            Self::Text(text) if locale.is_right_to_left() || text.chars().any(|each| each >= '\u{590}') => {
                // An isolate of the text's own could close ours early.
                let text: String =
                    text.chars().filter(|each| !('\u{2066}'..='\u{2069}').contains(each)).collect();
                format!("\u{2068}{text}\u{2069}")
            }
            Self::Text(text) => text.to_string(),
        }
    }
}

impl From<u32> for Phrase {
    fn from(number: u32) -> Self {
        Self::Number(number)
    }
}

impl From<u8> for Phrase {
    fn from(number: u8) -> Self {
        Self::Number(number.into())
    }
}

impl From<usize> for Phrase {
    fn from(number: usize) -> Self {
        Self::Number(number.try_into().unwrap_or(u32::MAX))
    }
}

impl From<&str> for Phrase {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<Message> for Phrase {
    fn from(entry: Message) -> Self {
        Self::Entry(entry)
    }
}

impl From<DisplayName> for Phrase {
    fn from(name: DisplayName) -> Self {
        match name {
            DisplayName::Name(name) => Self::Text(name),
            DisplayName::Numbered(number) => say("name.numbered").with("number", number).into(),
            DisplayName::Computer(level) => say_one_of("name.computer.", level.word()).into(),
        }
    }
}
