//! Handing a file to the player, taking one from them, and printing.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Date, Uint8Array};
use model::event::spreadsheet::{Field, to_csv};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, Url};

/// How long a download has to start, in milliseconds, before its bytes are freed.
const GRACE: u32 = 60_000;

/// Saves a backup under a name with the player's own date, and returns that name.
pub fn download_backup(json: &str) -> Option<String> {
    download(json, "application/json", format!("bee-and-sunflower-{}.json", day(Date::now() as u64)))
}

/// As [`download_backup`], for a table.
pub fn download_csv(subject: &str, rows: Vec<Vec<Field>>) -> Option<String> {
    let name = format!("bee-and-sunflower-{subject}-{}.csv", day(Date::now() as u64));
    download(&to_csv(rows).ok()?, "text/csv;charset=utf-8", name)
}

/// The player's own date of an instant, as files and spreadsheets in any language take it.
pub fn day(milliseconds: u64) -> String {
    let date = Date::new(&(milliseconds as f64).into());
    format!("{}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
}

fn download(text: &str, media_type: &str, name: String) -> Option<String> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options).ok()?;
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
