//! `sessionStorage`: what one tab keeps across a reload.

use web_sys::Storage;

fn storage() -> Option<Storage> {
    super::window()?.session_storage().ok()?
}

/// A browser can block it, and `gloo_storage` then throws.
pub fn is_available() -> bool {
    storage().is_some()
}

pub fn get(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

/// `None` removes the key.
pub fn set(key: &str, value: Option<&str>) {
    let Some(storage) = storage() else { return };
    _ = match value {
        Some(value) => storage.set_item(key, value),
        None => storage.remove_item(key),
    };
}
