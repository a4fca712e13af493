use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::use_window_event;
use crate::{
    browser::{self, keys},
    page::{Dialog, Intent},
};

/// Has Escape press the safe answer to whatever is being asked, has `?` on the board list the keys, and
/// notices a player who uses the keyboard.
#[hook]
pub fn use_keyboard(noticed: bool, send: Callback<Intent>) {
    let hear = move |event: Event| {
        let Some(event) = event.dyn_ref().filter(|event| keys::is_for_game(event)) else { return };
        let key = event.key();
        if key == "Escape" {
            browser::find("[data-safe]").inspect(|button| button.unchecked_ref::<HtmlElement>().click());
        } else if ["?", "؟"].contains(&key.as_str()) && browser::target(event, ".board").is_some() {
            send.emit(Intent::Open(Dialog::Keys));
        } else if !noticed && (key == "Tab" || key.starts_with("Arrow") || keys::digit(event).is_some()) {
            send.emit(Intent::KeyboardUsed);
        }
    };
    use_window_event("keydown", hear.into());
}
