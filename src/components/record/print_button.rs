use yew::prelude::*;

use crate::{
    browser::files,
    components::button::Button,
    page::{message::say, view::Icon},
};

const PRINTER: Icon = Icon("M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z");

/// Prints the open dialog.
#[component]
pub fn PrintButton() -> Html {
    html! { <Button label={say("record.print")} icon={PRINTER} on_press={Callback::from(|()| _ = files::print())} /> }
}
