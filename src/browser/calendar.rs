//! Local dates, as days since 1 January 1970.

use js_sys::{Date, JSON};

use super::language;

/// In milliseconds.
const DAY: f64 = 86_400_000.0;
const MINUTE: f64 = 60_000.0;

#[derive(Clone, Copy)]
pub enum Form {
    Date,
    Weekday,
    Initial,
}

/// In milliseconds since 1970.
pub fn now() -> u64 {
    Date::now() as u64
}

pub fn today() -> u32 {
    let now = Date::new_0();
    ((now.get_time() - now.get_timezone_offset() * MINUTE) / DAY) as u32
}

/// A day in the page's language.
pub fn write(day: u32, form: Form) -> String {
    let fields = match form {
        Form::Date => r#""dateStyle":"medium""#,
        Form::Weekday => r#""weekday":"long""#,
        Form::Initial => r#""weekday":"narrow""#,
    };
    let options = JSON::parse(&format!(r#"{{"timeZone":"UTC",{fields}}}"#)).unwrap_or_default();
    Date::new(&(f64::from(day) * DAY).into()).to_locale_date_string(&language::tag(), &options).into()
}
