//! What a cell looks like, in any language.

/// What a register ticks off beside a name.
#[rustfmt::skip]
const TICKS: &[&str] = &[
    "m", "f", "h", "x", "y", "n", "yes", "no", "sí", "true", "false", "boy", "girl", "male", "female", "niño",
    "niña", "present", "absent", "late", "presente", "ausente", "ذكر", "أنثى", "حاضر", "غائب",
];

/// The kind of thing that a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Empty,
    /// A number, a date, a code such as `7B`, an address or a tick.
    Data,
    /// `Calle Mayor 5`, or `Pupil 5`.
    WordsAndDigits,
    Words,
}

impl Shape {
    pub fn of(cell: &str) -> Self {
        let is_address =
            cell.split_once('@').is_some_and(|(_, host)| host.contains('.')) || cell.contains("://");
        if cell.is_empty() {
            Self::Empty
        } else if is_address
            || !cell.contains(char::is_alphabetic)
            || TICKS.contains(&cell.to_lowercase().as_str())
        {
            Self::Data
        } else if !cell.contains(char::is_numeric) {
            Self::Words
        } else if cell.starts_with(char::is_alphabetic) {
            Self::WordsAndDigits
        } else {
            Self::Data
        }
    }

    /// The shape of more than half of the cells, if there is one.
    pub fn usual<'a>(cells: impl Iterator<Item = &'a str>) -> Option<Self> {
        let shapes = Vec::from_iter(cells.map(Self::of));
        let is_usual = |shape: &Self| 2 * shapes.iter().filter(|&each| each == shape).count() > shapes.len();
        [Self::Empty, Self::Data, Self::WordsAndDigits, Self::Words].into_iter().find(is_usual)
    }
}

/// A row's cell, which is empty if the row is too short.
pub(super) fn cell(row: &[String], column: usize) -> &str {
    row.get(column).map_or("", String::as_str)
}

pub(super) fn filled(row: &[String]) -> impl Iterator<Item = &str> {
    row.iter().map(String::as_str).filter(|cell| !cell.is_empty())
}

pub(super) fn width<'a>(rows: impl IntoIterator<Item = &'a Vec<String>>) -> usize {
    rows.into_iter().map(Vec::len).max().unwrap_or_default()
}
