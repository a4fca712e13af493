//! The catalogues in `assets/locales/`: a folder for each language, named after its tag.

use std::{collections::BTreeMap, fs, path::Path};

use eyre::{Result, WrapErr, ensure, eyre};
use serde_json::{Value, json};

use crate::files::{list, of_kind};

type LocaleEntries = BTreeMap<String, String>;

pub struct Translation {
    pub tag: String,
    /// The files in the language's folder, which come with the first load.
    pub first: LocaleEntries,
    /// The files in its `lazy/` folder.
    pub lazy: LocaleEntries,
}

impl Translation {
    fn read(folder: &Path) -> Result<Self> {
        let tag = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let is_tag =
            tag.split('-').all(|part| !part.is_empty() && part.chars().all(|c| c.is_ascii_alphanumeric()));
        ensure!(is_tag, "Name {} after its language's tag, as in es or pt-BR", folder.display());
        let language = Self { tag, first: read_all(folder)?, lazy: read_all(&folder.join("lazy"))? };
        language.entry("language.name")?;
        let is_direction = ["ltr", "rtl"].contains(&language.entry("language.direction")?);
        ensure!(is_direction, "In {}, language.direction must be ltr or rtl", language.tag);
        Ok(language)
    }

    pub fn entry(&self, key: &str) -> Result<&str> {
        self.first.get(key).map(String::as_str).ok_or_else(|| eyre!("The language {} lacks {key}", self.tag))
    }

    /// The first entries, in two parts. The loader carries one, so that it can speak when nothing can be
    /// fetched, and so that a default name is known in every language. It fetches the other.
    pub fn carried_and_fetched(&self) -> (LocaleEntries, LocaleEntries) {
        let is_name = |key: &str| key == "name.numbered" || key.starts_with("name.computer.");
        let in_script = self.first.clone().into_iter().filter(|(key, _)| key != "loading.no-scripts");
        in_script.partition(|(key, _)| key.starts_with("loading.") || is_name(key))
    }

    fn over(self, english: &Self) -> Self {
        Self {
            tag: self.tag,
            first: filled(self.first, &english.first),
            lazy: filled(self.lazy, &english.lazy),
        }
    }
}

/// Adds the English for each entry that a translation lacks. Its `_other` stands for all of an entry's forms.
fn filled(own: LocaleEntries, english: &LocaleEntries) -> LocaleEntries {
    let is_translated =
        |key: &str| key.rsplit_once('_').is_some_and(|(stem, _)| own.contains_key(&format!("{stem}_other")));
    let mut entries = english.clone();
    entries.retain(|key, _| !is_translated(key));
    entries.extend(own);
    entries
}

/// Every language, English first. An entry that a translation lacks is in English.
pub struct Locales(pub Vec<Translation>);

impl Locales {
    pub fn read(folder: &Path) -> Result<Self> {
        let mut languages = vec![Translation::read(&folder.join("en"))?];
        for path in list(folder)?.into_iter().filter(|path| path.is_dir() && !path.ends_with("en")) {
            languages.push(Translation::read(&path)?.over(&languages[0]));
        }
        Ok(Self(languages))
    }

    pub fn english(&self) -> &Translation {
        &self.0[0]
    }

    /// What the loader knows of each language.
    pub fn for_loader(&self) -> Result<Value> {
        let describe = |language: &Translation| {
            let (loading, _) = language.carried_and_fetched();
            let (name, direction) = (language.entry("language.name")?, language.entry("language.direction")?);
            Ok(json!({ "tag": language.tag, "name": name, "direction": direction, "loading": loading }))
        };
        self.0.iter().map(describe).collect()
    }
}

fn read_all(folder: &Path) -> Result<LocaleEntries> {
    let files: Vec<LocaleEntries> =
        of_kind(folder, "json")?.iter().map(|path| read(path)).collect::<Result<_>>()?;
    Ok(files.into_iter().flatten().collect())
}

fn read(path: &Path) -> Result<LocaleEntries> {
    let complaint = || format!("{} is not flat JSON in UTF-8", path.display());
    let text = fs::read_to_string(path).wrap_err_with(complaint)?;
    serde_json::from_str(text.trim_start_matches('\u{feff}')).wrap_err_with(complaint)
}

#[cfg(test)]
mod tests {
    use super::{LocaleEntries, filled};

    #[test]
    fn english_fills_a_missing_entry_but_not_a_missing_plural_form() {
        let entries = |pairs: &[(&str, &str)]| -> LocaleEntries {
            pairs.iter().map(|&(key, text)| (key.into(), text.into())).collect()
        };
        let english = entries(&[("cup_one", "a cup"), ("cup_other", "cups"), ("draw", "a draw")]);
        let spanish = filled(entries(&[("cup_other", "copas")]), &english);
        assert_eq!(spanish, entries(&[("cup_other", "copas"), ("draw", "a draw")]));
    }
}
