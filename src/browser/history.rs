//! The browser's Back button.
//!
//! Whatever opens over the table gets one entry in the history, above the table's own, and that entry's state
//! names it. Closing it keeps the entry for reuse, because a step back by script could cancel a navigation
//! that the player has begun. So when Back finds nothing to close, the page takes one more step back.

use std::cell::RefCell;

use wasm_bindgen::JsValue;
use web_sys::History;

use super::{address, language};

const TABLE: &str = "table";

thread_local! {
    /// The name of each thing that is open, the first opened first.
    static OPEN: RefCell<Vec<&'static str>> = RefCell::default();
}

fn history() -> Option<History> {
    super::window()?.history().ok()
}

/// The name in the present entry. After a reload, it says what was open.
pub fn state() -> Option<String> {
    history()?.state().ok()?.as_string()
}

/// Changes the address, and keeps the entry's name.
pub fn set_address(address: &str) {
    if let Some(history) = history()
        && let Ok(state) = history.state()
    {
        _ = history.replace_state_with_url(&state, "", Some(address));
    }
}

pub fn is_at_table() -> bool {
    state().is_some_and(|state| state == TABLE)
}

pub fn opened(name: &'static str) {
    OPEN.with_borrow_mut(|open| open.push(name));
    if state().is_none_or(|state| state == TABLE) {
        _ = push_entry(name);
    }
    rename_entry();
}

/// Only the new entry keeps the fragment. Otherwise Back would open the fragment's link again.
fn push_entry(name: &str) -> Result<(), JsValue> {
    let (Some(history), Some(address)) = (history(), address::whole()) else { return Ok(()) };
    history.replace_state_with_url(&TABLE.into(), "", address.split('#').next())?;
    history.push_state_with_url(&name.into(), "", Some(&address))
}

pub fn closed(name: &'static str) {
    OPEN.with_borrow_mut(|open| {
        if let Some(index) = open.iter().position(|&each| each == name) {
            open.remove(index);
        }
    });
    rename_entry();
}

fn rename_entry() {
    let Some(history) = history() else { return };
    if state().is_some_and(|state| state != TABLE) {
        let name = OPEN.with_borrow(|open| open.first().copied().unwrap_or("closed"));
        _ = history.replace_state_with_url(&name.into(), "", None);
    }
}

/// To be called on each step through the history, before anything closes.
pub fn stepped() {
    // The table's entry may still have a link's language, though another was chosen above it.
    let is_outdated =
        address::parameter("lang").is_some_and(|tag| !tag.eq_ignore_ascii_case(&language::tag()));
    if is_outdated {
        address::forget(&["lang"]);
    }
    if is_at_table()
        && OPEN.with_borrow(Vec::is_empty)
        && let Some(history) = history()
    {
        _ = history.back();
    }
}
