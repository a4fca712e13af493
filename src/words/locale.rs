/// A language: its catalogue's entries, and how it counts and writes dates.
pub trait Locale {
    /// Such as `en`.
    fn tag(&self) -> &str;

    fn entry(&self, key: &str) -> Option<String>;

    /// The plural category of a count: `one`, `few`, `other` and so on.
    fn plural(&self, count: u32) -> String;

    fn number(&self, number: u32) -> String;

    /// The local date of an instant, in milliseconds since 1970.
    fn date(&self, milliseconds: u64) -> String;

    /// A day, counted from 1 January 1970.
    fn day(&self, day: u32, format: DayFormat) -> String;

    fn is_right_to_left(&self) -> bool;

    /// Reports a missing entry or placeholder, which is a bug in the program.
    fn complain(&self, key: &str);
}

#[derive(Clone, Copy, Debug)]
pub enum DayFormat {
    Date,
    Weekday,
    /// The weekday's first letter.
    Initial,
}
