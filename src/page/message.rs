//! A sentence before it has a language: the key of an entry in `assets/locales/`, and the values for its
//! placeholders.

use std::rc::Rc;

use model::people::DisplayName;

#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    /// The key is these two together.
    family: &'static str,
    member: &'static str,
    values: Vec<(&'static str, Value)>,
}

/// What a placeholder can stand for.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(u32),
    /// A player's own text, which is never translated.
    Text(Rc<str>),
    /// Another entry, such as the name of a square.
    Entry(Message),
}

/// A language: its entries, and how it counts.
pub trait Catalogue {
    fn entry(&self, key: &str) -> Option<String>;

    /// The plural category of a count: `one`, `few`, `other` and so on.
    fn plural(&self, count: u32) -> String;

    fn number(&self, number: u32) -> String;

    fn is_right_to_left(&self) -> bool;

    /// Told of a missing entry or placeholder, which is the program's fault.
    fn complain(&self, key: &str);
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
    pub fn with(mut self, placeholder: &'static str, value: impl Into<Value>) -> Self {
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

    pub fn in_language(&self, catalogue: &dyn Catalogue) -> String {
        let key = self.key();
        let entry = match self.value("count") {
            Some(&Value::Number(count)) => catalogue
                .entry(&format!("{key}_{}", catalogue.plural(count)))
                .or_else(|| catalogue.entry(&format!("{key}_other"))),
            _ => catalogue.entry(&key),
        };
        entry.and_then(|entry| self.fill(&entry, catalogue)).unwrap_or_else(|| {
            catalogue.complain(&key);
            key
        })
    }

    fn value(&self, placeholder: &str) -> Option<&Value> {
        self.values.iter().find(|(name, _)| *name == placeholder).map(|(_, value)| value)
    }

    /// One pass over the entry, so that a name which looks like a placeholder stays a name.
    fn fill(&self, entry: &str, catalogue: &dyn Catalogue) -> Option<String> {
        let mut pieces = entry.split('{');
        let mut text = pieces.next()?.to_owned();
        for piece in pieces.filter(|piece| !piece.is_empty()) {
            let (placeholder, rest) = piece.split_once('}')?;
            text += &self.value(placeholder)?.in_language(catalogue);
            text += rest.strip_prefix('}')?;
        }
        Some(text)
    }
}

impl Value {
    /// A name or a number that stands alone, outside any sentence.
    pub fn bare(&self, catalogue: &dyn Catalogue) -> String {
        if let Self::Text(text) = self { text.to_string() } else { self.in_language(catalogue) }
    }

    fn in_language(&self, catalogue: &dyn Catalogue) -> String {
        match self {
            Self::Number(number) => catalogue.number(*number),
            Self::Entry(entry) => entry.in_language(catalogue),
            // Hebrew's is the first block of letters that run from right to left.
            Self::Text(text)
                if catalogue.is_right_to_left() || text.chars().any(|each| each >= '\u{590}') =>
            {
                // An isolate of the text's own could close ours early.
                let text: String =
                    text.chars().filter(|each| !('\u{2066}'..='\u{2069}').contains(each)).collect();
                format!("\u{2068}{text}\u{2069}")
            }
            Self::Text(text) => text.to_string(),
        }
    }
}

impl From<u32> for Value {
    fn from(number: u32) -> Self {
        Self::Number(number)
    }
}

impl From<u8> for Value {
    fn from(number: u8) -> Self {
        Self::Number(number.into())
    }
}

impl From<usize> for Value {
    fn from(number: usize) -> Self {
        Self::Number(number.try_into().unwrap_or(u32::MAX))
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<Message> for Value {
    fn from(entry: Message) -> Self {
        Self::Entry(entry)
    }
}

impl From<DisplayName> for Value {
    fn from(name: DisplayName) -> Self {
        match name {
            DisplayName::Name(name) => Self::Text(name),
            DisplayName::Numbered(number) => say("name.numbered").with("number", number).into(),
            DisplayName::Computer(level) => say_one_of("name.computer.", level.word()).into(),
        }
    }
}
