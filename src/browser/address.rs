//! The page's own address.

use std::rc::Rc;

use wasm_bindgen::JsValue;
use web_sys::Url;

use crate::page::SetupLink;

fn current() -> Option<Url> {
    Url::new(&web_sys::window()?.location().href().ok()?).ok()
}

pub fn link() -> SetupLink {
    let lowered = current()
        .and_then(|url| web_sys::UrlSearchParams::new_with_str(&url.search().to_ascii_lowercase()).ok());
    SetupLink::read(|name| lowered.as_ref()?.get(name))
}

/// The fragment of a friend's link, with its `#`.
pub fn invitation() -> Option<Rc<str>> {
    current().map(|url| url.hash()).filter(|fragment| fragment.starts_with("#friend")).map(Rc::from)
}

/// The fragment of a link to a round, with its `#`.
pub fn round() -> Option<Rc<str>> {
    let is_round =
        |fragment: &String| fragment.get(..6).is_some_and(|name| name.eq_ignore_ascii_case("#round"));
    current().map(|url| url.hash()).filter(is_round).map(Rc::from)
}

/// Takes parameters out of the address, in whatever letter case they have.
pub fn forget(names: &[&str]) -> Option<()> {
    let url = current()?;
    let query = url.search();
    let is_named = |pair: &str| {
        names.iter().any(|name| pair.split('=').next().is_some_and(|own| own.eq_ignore_ascii_case(name)))
    };
    url.set_search(
        &query
            .trim_start_matches('?')
            .split('&')
            .filter(|pair| !is_named(pair))
            .collect::<Vec<_>>()
            .join("&"),
    );
    web_sys::window()?.history().ok()?.replace_state_with_url(&JsValue::NULL, "", Some(&url.href())).ok()
}

/// The page's address, with no parameters or fragment.
pub fn bare() -> Option<String> {
    web_sys::window()?.location().href().ok()?.split(['?', '#']).next().map(String::from)
}
