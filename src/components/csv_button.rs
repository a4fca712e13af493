use model::event::spreadsheet::{Field, to_csv};
use yew::prelude::*;

use super::button::Button;
use crate::{
    browser::files,
    hooks::use_words,
    table::view::Icon,
    words::{Words, say},
};

const DOWNLOAD: Icon = Icon("M12 4v11m-5-5l5 5 5-5M4 20h16");

#[derive(PartialEq, Properties)]
pub struct CsvButtonProps {
    /// A word for the file's name.
    pub subject: &'static str,
    /// Makes the table, when it is asked for.
    pub rows: Callback<Words, Vec<Vec<Field>>>,
}

#[component]
pub fn CsvButton(&CsvButtonProps { subject, ref rows }: &CsvButtonProps) -> Html {
    let (words, rows) = (use_words(), rows.clone());
    let on_press = Callback::from(move |()| {
        if let Ok(csv) = to_csv(rows.emit(words.clone())) {
            _ = files::download(
                &csv,
                "text/csv;charset=utf-8",
                &format!("bee-and-sunflower-{subject}"),
                "csv",
            );
        }
    });
    html! { <Button label={say("sheet.download")} icon={DOWNLOAD} {on_press} /> }
}
