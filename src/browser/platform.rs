//! The browser's clock, entropy and Unicode tables.

use js_sys::{Date, JsString, Math};
use model::{people::DisplayName, platform::Platform};
use wasm_bindgen::prelude::*;

pub struct BrowserPlatform;

impl Platform for BrowserPlatform {
    fn now(&self) -> u64 {
        Date::now() as u64
    }

    fn random(&self) -> u64 {
        let half = || (Math::random() * f64::from(u32::MAX)) as u64;
        half() << 32 | half()
    }

    fn compose(&self, text: &str) -> String {
        // Start-up asks about every name, and a call to the browser is slow.
        if text.is_ascii() {
            return text.into();
        }
        JsString::from(text).normalize("NFC").into()
    }

    fn fold(&self, text: &str) -> String {
        if text.is_ascii() {
            return text.to_ascii_uppercase();
        }
        // Down and then up, so that ẞ, ß and SS meet, as do σ and ς.
        JsString::from(text).normalize("NFKD").to_lower_case().to_upper_case().normalize("NFKD").into()
    }

    fn translations(&self, name: &DisplayName) -> Vec<String> {
        super::language::spellings(name)
    }
}

#[wasm_bindgen]
extern "C" {
    /// Fills bytes that are fit for a key. Unlike the rest of WebCrypto, this is there on plain http too.
    #[wasm_bindgen(catch, js_namespace = crypto, js_name = getRandomValues)]
    pub fn fill_at_random(bytes: &mut [u8]) -> Result<(), JsValue>;
}
