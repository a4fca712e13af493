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
    /// Words for the file's name.
    pub subject: AttrValue,
    /// The time whose date is in the file's name, if that is not today.
    #[prop_or_default]
    pub at: Option<u64>,
    /// Makes the table, when it is asked for.
    pub rows: Callback<Words, Vec<Vec<Field>>>,
}

#[component]
pub fn CsvButton(CsvButtonProps { subject, at, rows }: &CsvButtonProps) -> Html {
    let on_press = use_csv_download(subject, *at, rows.clone());
    html! { <Button label={say("sheet.download")} icon={DOWNLOAD} {on_press} /> }
}
