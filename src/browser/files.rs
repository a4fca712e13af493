//! Handing a file to the player, taking one from them, and printing.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Date, Intl::NumberFormat, Number, Object, Reflect, Uint8Array};
use model::event::spreadsheet::DecimalSign;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, Url};

use super::calendar;

/// How long a download has to start, in milliseconds, before its bytes are freed.
const GRACE: u32 = 60_000;

/// Downloads text under a name that has today's date between `stem` and `extension`, and returns that name.
pub fn download(text: &str, media_type: &str, stem: &str, extension: &str) -> Result<String, JsValue> {
    download_dated(text, media_type, stem, Date::now() as u64, extension)
}

/// As [`download`], with the date of another time.
pub fn download_dated(
    text: &str,
    media_type: &str,
    stem: &str,
    at: u64,
    extension: &str,
) -> Result<String, JsValue> {
    let name = format!("{stem}-{}.{extension}", calendar::iso_date(at));
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
    save(&blob, &name)?;
    Ok(name)
}

/// Downloads a file.
pub fn save(file: &Blob, name: &str) -> Result<(), JsValue> {
    let url = Url::create_object_url_with_blob(file)?;
    let link: HtmlAnchorElement =
        super::document().ok_or(JsValue::NULL)?.create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    Timeout::new(GRACE, move || _ = Url::revoke_object_url(&url)).forget();
    Ok(())
}

/// What a spreadsheet on this device is likely to expect. Many who write a comma browse in English, so either the
/// browser's own locale or the preferred language can ask for one.
pub fn decimal_sign() -> DecimalSign {
    let own =
        Reflect::get(&NumberFormat::new(&Array::new(), &Object::new()).resolved_options(), &"locale".into());
    let preferred = super::window().and_then(|window| window.navigator().language());
    let mut tags = own.ok().and_then(|tag| tag.as_string()).into_iter().chain(preferred);
    // A system may name its locale as `en-US@posix`, which is not a tag that can be formatted in.
    let has_comma = |tag: String| {
        let is_tag = tag
            .split('-')
            .all(|part| part.len() > 1 && part.chars().all(|each| each.is_ascii_alphanumeric()));
        is_tag && Number::from(0.5).to_locale_string(&tag).includes(",", 0)
    };
    if tags.any(has_comma) { DecimalSign::Comma } else { DecimalSign::Point }
}

/// A file's bytes. Reading it as text would hide that it is in another encoding.
pub async fn read(file: &File) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&JsFuture::from(file.array_buffer()).await.ok()?).to_vec())
}

pub fn print() {
    if let Some(window) = super::window() {
        _ = window.print();
    }
}
