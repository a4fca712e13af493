use model::event::spreadsheet::Field;
use yew::prelude::*;

use super::button::Button;
use crate::{
    hooks::use_csv_download,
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
pub fn CsvButton(CsvButtonProps { subject, rows }: &CsvButtonProps) -> Html {
    let on_press = use_csv_download(subject, rows.clone());
    html! { <Button label={say("sheet.download")} icon={DOWNLOAD} {on_press} /> }
}
