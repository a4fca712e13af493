//! The keys that work anywhere in the game.

use bee_and_sunflower::Cell;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::{
    browser::focus,
    page::{Intent, Page},
};

/// Whether a key press belongs to the browser or to a text input method.
pub fn is_shortcut(event: &KeyboardEvent) -> bool {
    event.ctrl_key() || event.meta_key() || event.alt_key() || event.is_composing()
}

pub fn listener(page: &Page, send: &Callback<Intent>) -> Callback<KeyboardEvent> {
    let (covered, send) = (page.is_covered(), send.clone());
    Callback::from(move |event: KeyboardEvent| {
        let key = event.key();
        if event.repeat() && key == "Enter" {
            // It would press whatever has just been given the focus.
            event.prevent_default();
        }
        if covered || is_shortcut(&event) || event.repeat() {
            return;
        }
        let target = event.target().map(|target| target.unchecked_into::<Element>().tag_name());
        match (key.as_str(), target.as_deref()) {
            ("Escape", _) => send.emit(Intent::Cancel),
            (_, Some("INPUT")) => {}
            ("ArrowLeft" | "ArrowRight" | "ArrowUp" | "ArrowDown", Some("MAIN")) => _ = focus::on_board(),
            (key, _) => {
                if let Some(cell) = key.parse().ok().and_then(Cell::from_number) {
                    send.emit(Intent::Digit(cell));
                }
            }
        }
    })
}
