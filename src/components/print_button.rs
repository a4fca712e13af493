use yew::prelude::*;

use super::button::Button;
use crate::{hooks::use_print, table::view::Icon, words::say};

const PRINTER: Icon = Icon("M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z");

#[derive(PartialEq, Properties)]
pub struct PrintButtonProps {
    /// For a screen that has more to draw before it prints.
    #[prop_or_default]
    pub on_press: Option<Callback<()>>,
}

/// Prints the open dialog.
#[component]
pub fn PrintButton(PrintButtonProps { on_press }: &PrintButtonProps) -> Html {
    let print = use_print();
    let on_press = on_press.clone().unwrap_or(print);
    html! { <Button label={say("record.print")} icon={PRINTER} {on_press} /> }
}
