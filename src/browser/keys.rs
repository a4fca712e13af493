//! What a key means, on any keyboard.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use rules::Cell;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;
use yew::Callback;

/// Whether a key press belongs to the browser or to a text input method.
pub fn is_shortcut(event: &KeyboardEvent) -> bool {
    event.ctrl_key() || event.meta_key() || event.alt_key() || event.is_composing()
}

/// Whether a key press is meant for the game, and not for a dialog or a form.
pub fn is_for_game(event: &KeyboardEvent) -> bool {
    // A slider and a list have no use for Escape.
    let fields =
        if event.key() == "Escape" { "dialog, .name-form" } else { "dialog, .name-form, input, select" };
    !is_shortcut(event) && super::target(event, fields).is_none()
}

/// Whether a key types this Latin letter or, with another alphabet, is in that letter's place.
pub fn is_letter(event: &KeyboardEvent, letter: char) -> bool {
    let key = event.key();
    let code = event.code();
    let name = if key.is_ascii() { &key } else { code.strip_prefix("Key").unwrap_or_default() };
    name.parse().is_ok_and(|typed: char| typed.eq_ignore_ascii_case(&letter))
}

pub fn digit(event: &KeyboardEvent) -> Option<Cell> {
    digit_of(&event.key(), if event.shift_key() { String::new() } else { event.code() }.as_str())
}

/// The digit that a key types, in Latin, Arabic or Persian; or else the one that is usually on it.
fn digit_of(key: &str, code: &str) -> Option<Cell> {
    let after = |text: &str, zero: char| {
        Cell::from_number(u32::from(text.parse::<char>().ok()?).checked_sub(zero.into())?.try_into().ok()?)
    };
    let typed = ['0', '\u{660}', '\u{6f0}'].into_iter().find_map(|zero| after(key, zero));
    typed.or_else(|| after(code.strip_prefix("Digit").or(code.strip_prefix("Numpad"))?, '0'))
}

/// A key that moves along a line of moves.
pub enum LineKey {
    Previous,
    Next,
    First,
    Last,
}

/// Listens for those keys until dropped, before the board does. While a square has the focus, the arrows
/// are left to the board.
pub fn hear_line_keys(hear: Callback<LineKey>) -> Option<EventListener> {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let window = super::window()?;
    Some(EventListener::new_with_options(&window, "keydown", options, move |event| {
        let Some(event) = event.dyn_ref().filter(|event| is_for_game(event)) else { return };
        let is_mirrored = super::find("html[dir=rtl]").is_some();
        let key = match event.key().as_str() {
            "Home" => LineKey::First,
            "End" => LineKey::Last,
            _ if super::target(event, "[data-square]").is_some() => return,
            arrow @ ("ArrowLeft" | "ArrowRight") if (arrow == "ArrowLeft") == is_mirrored => LineKey::Next,
            "ArrowLeft" | "ArrowRight" => LineKey::Previous,
            _ => return,
        };
        event.prevent_default();
        event.stop_propagation();
        hear.emit(key);
    }))
}

#[test]
fn the_digits_work_on_any_layout() {
    let number = |key, code| digit_of(key, code).map(Cell::number);
    let presses =
        [("&", "Digit1"), ("é", "Digit2"), ("٣", ""), ("ArrowLeft", "Numpad4"), ("۵", "KeyT"), ("6", "")];
    assert_eq!(presses.map(|(key, code)| number(key, code)), [1, 2, 3, 4, 5, 6].map(Some));
    assert_eq!([number("0", "Digit0"), number("a", "KeyA"), number("Enter", "NumpadEnter")], [None; 3]);
}
