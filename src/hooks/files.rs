use model::event::spreadsheet::{Field, to_csv};
use yew::prelude::*;

use super::use_words;
use crate::{browser::files, words::Words};

/// A callback that opens the browser's print dialog.
#[hook]
pub fn use_print() -> Callback<()> {
    use_callback((), |(), ()| files::print())
}

/// A callback that makes the rows and downloads them. `subject` is a word for the file's name.
#[hook]
pub fn use_csv_download(subject: &'static str, rows: Callback<Words, Vec<Vec<Field>>>) -> Callback<()> {
    let words = use_words();
    Callback::from(move |()| {
        if let Ok(csv) = to_csv(rows.emit(words.clone()), files::decimal_sign()) {
            _ = files::download(
                &csv,
                "text/csv;charset=utf-8",
                &format!("bee-and-sunflower-{subject}"),
                "csv",
            );
        }
    })
}
