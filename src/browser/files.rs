//! Handing a backup to the player, and taking one from them.

use bee_and_sunflower::{BACKUP_LIMIT, BackupError};
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{Blob, File, HtmlAnchorElement, Url};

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

/// The text of a file. One that is too large is refused unread.
pub async fn read(file: File) -> Result<String, BackupError> {
    if file.size() > BACKUP_LIMIT as f64 {
        return Err(BackupError::TooLarge);
    }
    file.text().await.ok().and_then(|text| text.as_string()).ok_or(BackupError::Unreadable)
}
