//! The page's own address.

use std::rc::Rc;

use web_sys::Url;

use crate::page::SetupLink;

fn current() -> Option<Url> {
    Url::new(&web_sys::window()?.location().href().ok()?).ok()
}

/// A parameter's value, in lower case.
pub fn parameter(name: &str) -> Option<String> {
    web_sys::UrlSearchParams::new_with_str(&current()?.search().to_ascii_lowercase()).ok()?.get(name)
}

pub fn link() -> SetupLink {
    SetupLink::read(parameter)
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
    super::history::set_address(&url.href())
}

/// The page's address, with no parameters or fragment.
pub fn bare() -> Option<String> {
    web_sys::window()?.location().href().ok()?.split(['?', '#']).next().map(String::from)
}

/// Puts a round's fragment in the address, or takes it out. Any other fragment stays.
pub fn show_round(fragment: Option<&str>) -> Option<()> {
    let url = current()?;
    url.set_hash(fragment.or(round().and(Some("")))?);
    super::history::set_address(&url.href())
}
