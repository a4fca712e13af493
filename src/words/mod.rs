//! What the page says, apart from any language, and the way to put it into one.

mod locale;
mod message;
#[cfg(test)]
mod tests;

use std::{ops::Deref, rc::Rc};

pub use self::{
    locale::{DayFormat, Locale},
    message::{Message, Phrase, say, say_one_of},
};

/// Puts messages into one language. Components get it from `use_words`.
#[derive(Clone)]
pub struct Words(Rc<dyn Locale>);

impl Words {
    pub fn new(locale: impl Locale + 'static) -> Self {
        Self(Rc::new(locale))
    }

    pub fn say(&self, sentence: &Message) -> String {
        sentence.in_language(&*self.0)
    }

    pub fn paragraph(&self, sentences: &[Message]) -> String {
        sentences.iter().map(|sentence| self.say(sentence)).collect::<Vec<_>>().join(" ")
    }

    /// A name or a number that stands alone, outside any sentence.
    pub fn bare(&self, phrase: impl Into<Phrase>) -> String {
        phrase.into().bare(&*self.0)
    }
}

impl Deref for Words {
    type Target = dyn Locale;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl PartialEq for Words {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
