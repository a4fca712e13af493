//! Dates in the player's time zone. An instant is in milliseconds since 1970.

use js_sys::Date;

/// In milliseconds.
pub const DAY: f64 = 86_400_000.0;
const MINUTE: f64 = 60_000.0;

/// The local day of an instant, counted from 1 January 1970.
pub fn day_of(instant: u64) -> u32 {
    let instant = instant as f64;
    let offset =
        if super::window().is_some() { Date::new(&instant.into()).get_timezone_offset() } else { 0.0 };
    ((instant - offset * MINUTE) / DAY) as u32
}

/// The local date of an instant, as `2027-01-04`, which files and spreadsheets take in any language.
pub fn iso_date(instant: u64) -> String {
    let date = Date::new(&(instant as f64).into());
    format!("{}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
}
