use model::event::spreadsheet::{Field, to_csv};
use yew::prelude::*;

use super::use_words;
use crate::{browser::files, words::Words};

/// A callback that opens the browser's print dialog.
#[hook]
pub fn use_print() -> Callback<()> {
    use_callback((), |(), ()| files::print())
}

/// A callback that makes the rows and downloads them. The file's name has the `subject`'s words, and the date of
/// `at` or else today's.
#[hook]
pub fn use_csv_download(
    subject: &str,
    at: Option<u64>,
    rows: Callback<Words, Vec<Vec<Field>>>,
) -> Callback<()> {
    const CSV: &str = "text/csv;charset=utf-8";
    let words = use_words();
    let is_gap = |each: char| each.is_whitespace() || each.is_ascii_punctuation();
    let parts = subject.split(is_gap).filter(|part| !part.is_empty());
    let stem = format!("bee-and-sunflower-{}", Vec::from_iter(parts).join("-"));
    Callback::from(move |()| {
        let Ok(csv) = to_csv(rows.emit(words.clone()), files::decimal_sign()) else { return };
        _ = match at {
            Some(at) => files::download_dated(&csv, CSV, &stem, at, "csv"),
            None => files::download(&csv, CSV, &stem, "csv"),
        };
    })
}
