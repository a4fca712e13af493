//! The page's own address.

use web_sys::{Url, UrlSearchParams};

use super::history;

pub fn whole() -> Option<String> {
    super::window()?.location().href().ok()
}

fn current() -> Option<Url> {
    Url::new(&whole()?).ok()
}

/// The address with no parameters or fragment.
pub fn bare() -> String {
    whole().unwrap_or_default().split(['?', '#']).take(1).collect()
}

/// A parameter's value, in lower case.
pub fn parameter(name: &str) -> Option<String> {
    UrlSearchParams::new_with_str(&current()?.search().to_ascii_lowercase()).ok()?.get(name)
}

/// Takes parameters out of the address, in whatever letter case they have.
pub fn forget(names: &[&str]) {
    let Some(url) = current() else { return };
    let query = url.search();
    let is_named = |pair: &str| {
        let own = pair.split('=').next().unwrap_or_default();
        names.iter().any(|name| own.eq_ignore_ascii_case(name))
    };
    let kept: Vec<&str> = query.trim_start_matches('?').split('&').filter(|pair| !is_named(pair)).collect();
    url.set_search(&kept.join("&"));
    history::set_address(&url.href());
}

/// The fragment with its `#`, or an empty string.
pub fn fragment() -> String {
    current().map(|url| url.hash()).unwrap_or_default()
}

/// An empty string removes the fragment.
pub fn set_fragment(fragment: &str) {
    if let Some(url) = current() {
        url.set_hash(fragment);
        history::set_address(&url.href());
    }
}

/// Whether the address is this device's own, and so of no use on any other.
pub fn is_private() -> bool {
    current().is_some_and(|url| matches!(url.hostname().as_str(), "localhost" | "127.0.0.1" | "[::1]"))
}
