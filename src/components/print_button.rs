use yew::prelude::*;

use super::button::Button;
use crate::{hooks::use_print, table::view::Icon, words::say};

const PRINTER: Icon = Icon("M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z");

/// Prints the open dialog.
#[component]
pub fn PrintButton() -> Html {
    let on_press = use_print();
    html! { <Button label={say("record.print")} icon={PRINTER} {on_press} /> }
}
