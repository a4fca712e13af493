//! The day of the puzzle that this tab has open, which a reload after midnight could not otherwise tell.

use web_sys::Storage;

const KEY: &str = "bee-and-sunflower:open-puzzle";

fn storage() -> Option<Storage> {
    web_sys::window()?.session_storage().ok()?
}

pub fn day() -> Option<u32> {
    storage()?.get_item(KEY).ok()??.parse().ok()
}

pub fn set_day(day: Option<u32>) -> Option<()> {
    match day {
        Some(day) => storage()?.set_item(KEY, &day.to_string()).ok(),
        None => storage()?.remove_item(KEY).ok(),
    }
}
