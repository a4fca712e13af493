//! The browser's clock, entropy and Unicode tables.

use js_sys::{Date, JsString, Math};
use model::{people::DisplayName, platform::Platform};

pub struct Browser;

impl Platform for Browser {
    fn now(&self) -> u64 {
        Date::now() as u64
    }

    fn random(&self) -> u64 {
        let half = || (Math::random() * f64::from(u32::MAX)) as u64;
        half() << 32 | half()
    }

    fn compose(&self, text: &str) -> String {
        JsString::from(text).normalize("NFC").into()
    }

    fn fold(&self, text: &str) -> String {
        // Down and then up, so that ẞ, ß and SS meet, as do σ and ς.
        JsString::from(text).normalize("NFKD").to_lower_case().to_upper_case().normalize("NFKD").into()
    }

    fn translations(&self, name: &DisplayName) -> Vec<String> {
        super::language::spellings(name)
    }
}
