//! Dates in the player's time zone. An instant is in milliseconds since 1970.

use js_sys::Date;
use wasm_bindgen::prelude::*;

/// In milliseconds.
pub const DAY: f64 = 86_400_000.0;
const MINUTE: f64 = 60_000.0;

/// The local day, counted from 1 January 1970. Outside a browser it is that first day.
pub fn today() -> u32 {
    if super::window().is_none() {
        return 0;
    }
    let now = Date::new_0();
    ((now.get_time() - now.get_timezone_offset() * MINUTE) / DAY) as u32
}

/// The local date of an instant, as `2027-01-04`, which files and spreadsheets take in any language.
pub fn iso_date(instant: u64) -> String {
    let date = Date::new(&(instant as f64).into());
    format!("{}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
}

#[wasm_bindgen]
extern "C" {
    /// Milliseconds since the page opened. Unlike the date, this cannot be set back.
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    pub fn uptime() -> f64;
}
