//! The catalogues in `locales/`: one file a language, named after its tag.

use std::{collections::BTreeMap, fs, path::Path};

use eyre::{Result, WrapErr, ensure, eyre};
use serde_json::{Value, json};

use crate::files::of_kind;

type Catalogue = BTreeMap<String, String>;

pub struct Language {
    pub tag: String,
    catalogue: Catalogue,
}

impl Language {
    pub fn entry(&self, key: &str) -> Result<&str> {
        self.catalogue.get(key).map(String::as_str).ok_or_else(|| eyre!("{}.json lacks {key}", self.tag))
    }

    /// As JSON: the entries that a program can ask for, and the rest. A program holds each key that it
    /// uses either whole, or as a family that ends in a dot, so it holds the key's first word and dot.
    pub fn split(&self, program: &str) -> [String; 2] {
        let is_held =
            |key: &str| key.split_inclusive('.').next().is_some_and(|start| program.contains(start));
        let (held, rest): (BTreeMap<_, _>, _) = self.catalogue.iter().partition(|(key, _)| is_held(key));
        [held, rest].map(|entries| json!(entries).to_string())
    }
}

/// Every language, English first. An entry that a translation lacks is in English.
pub struct Locales(pub Vec<Language>);

impl Locales {
    pub fn read(folder: &Path) -> Result<Self> {
        let mut english = Catalogue::new();
        let mut others = Vec::new();
        for path in of_kind(folder, "json")? {
            match path.file_stem().unwrap_or_default().to_string_lossy().as_ref() {
                "en" => english = read(&path)?,
                tag => others.push(translation(tag, read(&path)?)?),
            }
        }
        for other in &mut others {
            other.catalogue = english.clone().into_iter().chain(other.catalogue.clone()).collect();
        }
        others.insert(0, Language { tag: "en".into(), catalogue: english });
        Ok(Self(others))
    }

    pub fn english(&self) -> &Language {
        &self.0[0]
    }

    /// What the loader carries, so that it can speak when nothing can be fetched.
    pub fn for_loader(&self) -> Result<Value> {
        let describe = |language: &Language| {
            let mut loading = language.catalogue.clone();
            loading.retain(|key, _| key.starts_with("loading.") && key != "loading.no-scripts");
            let (name, direction) = (language.entry("language.name")?, language.entry("language.direction")?);
            Ok(json!({ "tag": language.tag, "name": name, "direction": direction, "loading": loading }))
        };
        self.0.iter().map(describe).collect()
    }
}

fn translation(tag: &str, catalogue: Catalogue) -> Result<Language> {
    let is_tag =
        tag.split('-').all(|part| !part.is_empty() && part.chars().all(|c| c.is_ascii_alphanumeric()));
    ensure!(is_tag, "Name {tag}.json after its language's tag, as in es.json or pt-BR.json");
    let language = Language { tag: tag.into(), catalogue };
    language.entry("language.name")?;
    let direction = language.entry("language.direction")?;
    ensure!(["ltr", "rtl"].contains(&direction), "In {tag}.json, language.direction must be ltr or rtl");
    Ok(language)
}

fn read(path: &Path) -> Result<Catalogue> {
    let parse = || Ok(serde_json::from_str(fs::read_to_string(path)?.trim_start_matches('\u{feff}'))?);
    Result::<_>::wrap_err_with(parse(), || format!("{} is not flat JSON in UTF-8", path.display()))
}
