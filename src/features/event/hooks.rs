use std::str::FromStr;

use yew::prelude::*;

use crate::browser::{address, tab_storage};

/// A value that outlasts a reload and a match on the board, for as long as `scope` stays the same.
#[hook]
pub fn use_kept_in_tab<T>(key: &'static str, scope: String) -> (Option<T>, Callback<Option<T>>)
where
    T: FromStr + ToString + 'static,
{
    let kept = use_state(|| tab_storage::get(key));
    let value = kept.as_deref().and_then(|text| text.strip_prefix(&scope)?.strip_prefix(' ')?.parse().ok());
    let set = Callback::from(move |value: Option<T>| {
        let text = value.map(|value| format!("{scope} {}", value.to_string()));
        tab_storage::set(key, text.as_deref());
        kept.set(text);
    });
    (value, set)
}

/// The site's address, and whether it is of no use on another device.
#[hook]
pub fn use_site_address() -> (String, bool) {
    (address::bare(), address::is_private())
}
