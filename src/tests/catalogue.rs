//! Every language has exactly the entries that the code asks for, with the same placeholders.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use engine::coach::Why;
use rules::{Cell, Level, Rules, Seat};

use super::tab::{LocaleFiles, english};
use crate::{table::view::narration, words::say_one_of};

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// Each entry's placeholders, by its key without any plural form. A form may spell its count out.
fn shapes(file: &LocaleFiles) -> BTreeMap<&str, BTreeSet<&str>> {
    let mut shapes = BTreeMap::new();
    for (key, text) in &file.0 {
        let mut placeholders: BTreeSet<&str> =
            text.split("{{").skip(1).map(|rest| rest.split("}}").next().unwrap()).collect();
        let stem = key.rsplit_once('_').map_or(key.as_str(), |(stem, form)| {
            assert!(PLURALS.contains(&form) && file.0.contains_key(&format!("{stem}_other")), "{key}");
            placeholders.insert("count");
            stem
        });
        assert!(!text.trim().is_empty(), "{key} is empty");
        assert_eq!(*shapes.entry(stem).or_insert(placeholders.clone()), placeholders, "{key}");
    }
    shapes
}

/// Every quoted text in the sources under a path, tests aside.
fn quoted(path: &Path) -> Vec<String> {
    match fs::read_dir(path) {
        _ if path
            .file_stem()
            .is_some_and(|stem| stem == "tests" || stem == "testing" || stem == "node_modules") =>
        {
            Vec::new()
        }
        Ok(folder) => folder.flat_map(|entry| quoted(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap().split('"').map(String::from).collect(),
    }
}

#[test]
fn english_has_each_entry_that_the_code_names_and_no_other() {
    let sources = ["src", "index.html", "assets/js", "crates/site-builder/src"];
    let quoted: BTreeSet<String> = sources.iter().flat_map(|path| quoted(path.as_ref())).collect();
    let file = LocaleFiles::read("en");
    let keys: BTreeSet<&str> = shapes(&file).into_keys().collect();
    let names =
        |text: &str, key: &str| text == key || text.len() > 1 && text.ends_with('.') && key.starts_with(text);

    let unused = Vec::from_iter(keys.iter().filter(|key| !quoted.iter().any(|text| names(text, key))));
    assert!(unused.is_empty(), "unused: {unused:?}");

    let sections: BTreeSet<&str> = keys.iter().filter_map(|key| key.split('.').next()).collect();
    let is_key = |text: &&String| {
        text.split_once('.').is_some_and(|(section, _)| sections.contains(section))
            && text.bytes().all(|byte| byte.is_ascii_lowercase() || b".-".contains(&byte))
    };
    let missing =
        Vec::from_iter(quoted.iter().filter(is_key).filter(|text| !keys.iter().any(|key| names(text, key))));
    assert!(missing.is_empty(), "missing: {missing:?}");
}

#[test]
fn each_family_has_an_entry_for_each_of_the_models_words_and_no_other() {
    let file = LocaleFiles::read("en");
    let seats = Seat::ALL.map(Seat::word).to_vec();
    let families: [(&[&str], Vec<&str>); 4] = [
        (&["mark.", "letter.", "side.", "new-game.name-for."], seats),
        (&["rules.name.", "rules.how."], Rules::ALL.map(Rules::word).to_vec()),
        (&["level.", "name.computer."], Level::ALL.iter().map(|level| level.word()).collect()),
        (&["why."], Why::ALL.iter().map(|why| why.word()).collect()),
    ];
    for (prefixes, words) in families {
        for prefix in prefixes {
            let wanted = BTreeSet::from_iter(words.iter().map(|word| say_one_of(prefix, word).key()));
            assert_eq!(
                BTreeSet::from_iter(file.0.keys().filter(|key| key.starts_with(prefix)).cloned()),
                wanted
            );
        }
    }
    let places =
        Cell::ALL.into_iter().flat_map(|cell| [narration::board(cell), narration::square(cell.into())]);
    assert_eq!(BTreeSet::from_iter(places.map(|place| english(&[place]))).len(), 18);
}

#[test]
fn every_language_has_the_same_entries_and_placeholders_as_english() {
    let english = LocaleFiles::read("en");
    for path in fs::read_dir("assets/locales").unwrap().map(|entry| entry.unwrap().path()) {
        let file = LocaleFiles::read(path.file_stem().unwrap().to_str().unwrap());
        let [theirs, ours] = [&file, &english].map(|file| BTreeSet::from_iter(shapes(file)));
        assert_eq!(Vec::from_iter(theirs.symmetric_difference(&ours)), [] as [&_; 0], "{path:?}");
    }
}
