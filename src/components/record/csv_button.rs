use model::event::spreadsheet::Field;
use yew::prelude::*;

use crate::{
    browser::{files, language::Words},
    components::{button::Button, hooks::use_words},
    page::{message::say, view::Icon},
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
    let on_press = Callback::from(move |()| _ = files::download_csv(subject, rows.emit(words.clone())));
    html! { <Button label={say("sheet.download")} icon={DOWNLOAD} {on_press} /> }
}
