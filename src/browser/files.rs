//! Handing a backup to the player, and taking one from them.

use bee_and_sunflower::{BACKUP_LIMIT, BackupError};
use gloo_timers::callback::Timeout;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, File, HtmlAnchorElement, Url};
use yew::Callback;

/// How long a download has to start, in milliseconds, before its bytes are freed.
const GRACE: u32 = 60_000;

pub fn download(text: &str) -> Option<()> {
    let blob = Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into())).ok()?;
    let url = Url::create_object_url_with_blob(&blob).ok()?;
    let now = String::from(js_sys::Date::new_0().to_iso_string());
    let link: HtmlAnchorElement = super::document()?.create_element("a").ok()?.unchecked_into();
    link.set_href(&url);
    link.set_download(&format!("bee-and-sunflower-{}.json", now.get(..10)?));
    link.click();
    Timeout::new(GRACE, move || _ = Url::revoke_object_url(&url)).forget();
    Some(())
}

/// Calls back with the text of a file. One that is too large is refused unread.
pub fn read(file: &File, done: Callback<Result<String, BackupError>>) {
    if file.size() > BACKUP_LIMIT as f64 {
        return done.emit(Err(BackupError::TooLarge));
    }
    // A failure brings an exception, which is no string.
    let settled =
        Closure::new(move |text: JsValue| done.emit(text.as_string().ok_or(BackupError::Unreadable)));
    _ = file.text().then2(&settled, &settled);
    settled.forget();
}
