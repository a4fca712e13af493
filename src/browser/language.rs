//! The catalogue that the loader has fetched, with the browser's plural rules, numbers and dates.

use std::{
    cell::{LazyCell, OnceCell},
    rc::Rc,
};

use js_sys::{Array, Date, Intl::PluralRules, JsString, Number, Object, Reflect};
use model::people::DisplayName;
use wasm_bindgen::JsValue;

use super::start::{SITE, Site};
use crate::page::message::{Catalogue, Message, Value};

/// One language. Components get it as a context.
#[derive(Clone)]
pub struct Words(Rc<Entries>);

struct Entries {
    tag: String,
    right_to_left: bool,
    by_key: JsValue,
    plurals: LazyCell<PluralRules, Box<dyn FnOnce() -> PluralRules>>,
    /// Each square's label has a number, and the browser is slow to format one.
    small_numbers: [OnceCell<String>; 100],
}

fn property(object: &JsValue, name: &str) -> Option<String> {
    Reflect::get(object, &name.into()).ok()?.as_string()
}

impl Words {
    /// The language that the page is in now.
    pub fn current() -> Self {
        let tag = tag();
        let locales = Array::of1(&tag.as_str().into());
        Self(Rc::new(Entries {
            tag,
            right_to_left: super::find("html[dir=rtl]").is_some(),
            by_key: SITE.with(Site::catalogue),
            plurals: LazyCell::new(Box::new(move || PluralRules::new(&locales, &Object::new()))),
            small_numbers: [const { OnceCell::new() }; 100],
        }))
    }

    pub fn tag(&self) -> &str {
        &self.0.tag
    }

    pub fn say(&self, sentence: &Message) -> String {
        sentence.in_language(self)
    }

    pub fn paragraph(&self, sentences: &[Message]) -> String {
        sentences.iter().map(|sentence| self.say(sentence)).collect::<Vec<_>>().join(" ")
    }

    /// A name or a number that stands alone, outside any sentence.
    pub fn bare(&self, value: impl Into<Value>) -> String {
        value.into().bare(self)
    }

    /// The day of an instant, in milliseconds since 1970.
    pub fn date(&self, milliseconds: u64) -> String {
        let options = Object::new();
        _ = Reflect::set(&options, &"dateStyle".into(), &"medium".into());
        Date::new(&(milliseconds as f64).into()).to_locale_date_string(&self.0.tag, &options).into()
    }
}

impl PartialEq for Words {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Catalogue for Words {
    fn entry(&self, key: &str) -> Option<String> {
        property(&self.0.by_key, key)
    }

    fn plural(&self, count: u32) -> String {
        self.0.plurals.select(count.into()).into()
    }

    fn number(&self, number: u32) -> String {
        let format = || Number::from(number).to_locale_string(&self.0.tag).into();
        self.0.small_numbers.get(number as usize).map_or_else(format, |kept| kept.get_or_init(format).clone())
    }

    fn is_right_to_left(&self) -> bool {
        self.0.right_to_left
    }

    fn complain(&self, key: &str) {
        web_sys::console::error_2(&"No such entry or placeholder:".into(), &key.into());
    }
}

/// The tag of the language that the page is in.
pub fn tag() -> String {
    super::find("html").and_then(|root| root.get_attribute("lang")).unwrap_or_default()
}

/// Each language's tag, and its name for itself.
pub fn available() -> Vec<(String, String)> {
    let languages = SITE.with(Site::languages);
    languages
        .iter()
        .filter_map(|language| property(&language, "tag").zip(property(&language, "name")))
        .collect()
}

/// How each language spells a default name or a computer's, with Latin digits and with its own.
pub fn spellings(name: &DisplayName) -> Vec<String> {
    let (key, number) = match name {
        DisplayName::Numbered(number) => ("name.numbered".into(), *number),
        DisplayName::Computer(level) => (["name.computer.", level.word()].concat(), 0),
        DisplayName::Name(_) => return Vec::new(),
    };
    let mut spellings = Vec::new();
    for language in SITE.with(Site::languages) {
        let entry = Reflect::get(&language, &"loading".into()).ok().and_then(|words| property(&words, &key));
        for tag in [property(&language, "tag").unwrap_or_default(), "en".into()] {
            let digits = String::from(Number::from(number).to_locale_string(&tag));
            spellings.extend(
                entry.as_deref().map(|entry| JsString::from(entry).replace("{{number}}", &digits).into()),
            );
        }
    }
    spellings
}

/// What came of asking for a language.
pub enum Switch {
    Done,
    /// Another was asked for while this one was on its way.
    Overtaken,
    Failed,
}

/// Fetches a language, or with `None` the browser's, and puts the page in it.
pub async fn switch(tag: Option<&str>) -> Switch {
    match SITE.with(|site| site.use_language(tag)).await {
        Ok(stands) if stands.is_truthy() => Switch::Done,
        Ok(_) => Switch::Overtaken,
        Err(_) => Switch::Failed,
    }
}
