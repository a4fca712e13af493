//! Handing a backup to the player, taking one from them, and printing.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Date, Uint8Array};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, Url};

/// How long a download has to start, in milliseconds, before its bytes are freed.
const GRACE: u32 = 60_000;

/// Saves JSON under a name with the player's own date, and returns that name.
pub fn download(json: &str) -> Option<String> {
    let options = BlobPropertyBag::new();
    options.set_type("application/json");
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&json.into()), &options).ok()?;
    let now = Date::new_0();
    let name = format!(
        "bee-and-sunflower-{}-{:02}-{:02}.json",
        now.get_full_year(),
        now.get_month() + 1,
        now.get_date()
    );
    save(&blob, &name).map(|()| name)
}

/// Downloads a file.
pub fn save(file: &Blob, name: &str) -> Option<()> {
    let url = Url::create_object_url_with_blob(file).ok()?;
    let link: HtmlAnchorElement = super::document()?.create_element("a").ok()?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    Timeout::new(GRACE, move || _ = Url::revoke_object_url(&url)).forget();
    Some(())
}

/// A file's bytes. Reading it as text would hide that it is in another encoding.
pub async fn read(file: &File) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&JsFuture::from(file.array_buffer()).await.ok()?).to_vec())
}

pub fn print() -> Option<()> {
    web_sys::window()?.print().ok()
}
