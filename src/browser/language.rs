//! The catalogue that the loader has fetched, with the browser's plural rules, numbers and dates.

use std::cell::{LazyCell, OnceCell};

use js_sys::{Array, Date, Intl::PluralRules, JSON, JsString, Number, Object, Reflect};
use model::people::DisplayName;
use wasm_bindgen::JsValue;

use super::{
    calendar,
    start::{SITE, Site},
};
use crate::words::{DayFormat, Locale, Words};

/// The language that the page is in.
struct BrowserLocale {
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

/// The words of the language that the page is in now.
pub fn words() -> Words {
    let tag = tag();
    let locales = Array::of1(&tag.as_str().into());
    Words::new(BrowserLocale {
        tag,
        right_to_left: super::find("html[dir=rtl]").is_some(),
        by_key: SITE.with(Site::catalogue),
        plurals: LazyCell::new(Box::new(move || PluralRules::new(&locales, &Object::new()))),
        small_numbers: [const { OnceCell::new() }; 100],
    })
}

impl Locale for BrowserLocale {
    fn tag(&self) -> &str {
        &self.tag
    }

    fn entry(&self, key: &str) -> Option<String> {
        property(&self.by_key, key)
    }

    fn plural(&self, count: u32) -> String {
        self.plurals.select(count.into()).into()
    }

    fn number(&self, number: u32) -> String {
        let format = || Number::from(number).to_locale_string(&self.tag).into();
        self.small_numbers.get(number as usize).map_or_else(format, |kept| kept.get_or_init(format).clone())
    }

    fn date(&self, milliseconds: u64) -> String {
        write_date(milliseconds as f64, &self.tag, r#"{"dateStyle":"medium"}"#)
    }

    fn day(&self, day: u32, format: DayFormat) -> String {
        let options = match format {
            DayFormat::Date => r#"{"timeZone":"UTC","dateStyle":"medium"}"#,
            DayFormat::Weekday => r#"{"timeZone":"UTC","weekday":"long"}"#,
            DayFormat::Initial => r#"{"timeZone":"UTC","weekday":"narrow"}"#,
        };
        write_date(f64::from(day) * calendar::DAY, &self.tag, options)
    }

    fn is_right_to_left(&self) -> bool {
        self.right_to_left
    }

    fn complain(&self, key: &str) {
        web_sys::console::error_2(&"No such entry or placeholder:".into(), &key.into());
    }
}

fn write_date(milliseconds: f64, tag: &str, options: &str) -> String {
    let options = JSON::parse(options).unwrap_or_default();
    Date::new(&milliseconds.into()).to_locale_date_string(tag, &options).into()
}

/// The tag of the language that the page is in.
pub fn tag() -> String {
    super::find("html").and_then(|root| root.get_attribute("lang")).unwrap_or_default()
}

/// Each language's tag, and its name for itself.
pub fn available() -> Vec<(String, String)> {
    if super::window().is_none() {
        return Vec::new();
    }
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
