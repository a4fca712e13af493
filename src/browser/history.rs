//! The browser's Back button.
//!
//! Whatever opens over the table gets one entry in the history, above the table's own, and that entry's state
//! names it. Closing it leaves the entry for the next to use, since a step back by script could cancel a
//! navigation that the player has begun. So a Back that finds nothing to close is passed on.

use std::cell::RefCell;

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
pub fn set_address(address: &str) -> Option<()> {
    history()?.replace_state_with_url(&history()?.state().ok()?, "", Some(address)).ok()
}

pub fn is_at_table() -> bool {
    state().is_some_and(|state| state == TABLE)
}

pub fn opened(name: &'static str) -> Option<()> {
    OPEN.with_borrow_mut(|open| open.push(name));
    if state().is_none_or(|state| state == TABLE) {
        // A fragment belongs to what has opened. Under the table, it would open that again.
        let (history, address) = (history()?, super::window()?.location().href().ok()?);
        history.replace_state_with_url(&TABLE.into(), "", address.split('#').next()).ok()?;
        history.push_state_with_url(&name.into(), "", Some(&address)).ok()?;
    }
    rename_entry()
}

pub fn closed(name: &'static str) -> Option<()> {
    OPEN.with_borrow_mut(|open| open.iter().position(|&each| each == name).map(|index| open.remove(index)));
    rename_entry()
}

fn rename_entry() -> Option<()> {
    state().filter(|state| state != TABLE)?;
    let name = OPEN.with_borrow(|open| open.first().copied().unwrap_or("closed"));
    history()?.replace_state_with_url(&name.into(), "", None).ok()
}

/// To be called on each step through the history, before anything closes.
pub fn stepped() -> Option<()> {
    // The table's entry may still have a link's language, though another was chosen above it.
    let is_outdated =
        address::parameter("lang").is_some_and(|tag| !tag.eq_ignore_ascii_case(&language::tag()));
    if is_outdated {
        address::forget(&["lang"]);
    }
    (is_at_table() && OPEN.with_borrow(Vec::is_empty)).then(|| history()?.back().ok())?
}
