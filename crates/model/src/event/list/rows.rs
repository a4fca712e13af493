//! Which rows are people. A row that is unlike the others is not one.

use std::collections::BTreeMap;

use super::{
    cells::CutText,
    headings, markers,
    shape::{Shape, cell, filled, width},
};

/// What a row was taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RowRole {
    Person,
    /// Taken for a person, though it is a little unlike the others.
    DoubtfulPerson,
    /// It says what the columns hold.
    Header,
    /// Taken for a header for its shape alone.
    DoubtfulHeader,
    /// A title, a total or the like.
    Caption,
    /// Left out for its shape alone.
    DoubtfulCaption,
}

impl RowRole {
    pub fn is_person(self) -> bool {
        matches!(self, Self::Person | Self::DoubtfulPerson)
    }
}

pub(super) fn roles(table: &CutText) -> Vec<RowRole> {
    let rows = &table.rows;
    // A list may be all numbers, as of desks.
    let are_codes_rare = 2 * rows.iter().filter(|row| is_code(row)).count() <= rows.len();
    let is_caption = |row: &Vec<String>| {
        headings::is_caption(row) || are_codes_rare && (is_code(row) || filled(row).all(markers::is_bare))
    };
    let mut roles = Vec::from_iter(
        rows.iter().map(|row| if is_caption(row) { RowRole::Caption } else { RowRole::Person }),
    );
    let places = Vec::from_iter((0..rows.len()).filter(|&at| roles[at] == RowRole::Person));
    let candidates = Vec::from_iter(places.iter().map(|&at| &rows[at]));
    let usual = UsualRow::of(&candidates);

    let mut header = None;
    let mut is_top = true;
    for (index, &row) in candidates.iter().enumerate() {
        let below = &candidates[index + 1..];
        // Each printed page of a register has the header again.
        let role = if header == Some(row) || headings::is_heading_alone(row) {
            RowRole::Header
        } else if is_top {
            usual.role_at_top(row, below, header.is_some())
        } else {
            usual.role_further_down(row, below.is_empty())
        };
        if matches!(role, RowRole::Header | RowRole::DoubtfulHeader) {
            header = Some(row);
        }
        is_top &= !role.is_person();
        roles[places[index]] = role;
    }
    // A line that stands alone above a heading or a gap is as likely a title as a name.
    if roles.first() == Some(&RowRole::Person)
        && (roles.get(1) == Some(&RowRole::Header) || table.has_gap_after_first)
    {
        roles[0] = RowRole::DoubtfulPerson;
    }
    roles
}

/// `7B`, or a number on a line of its own.
fn is_code(row: &[String]) -> bool {
    filled(row).all(|cell| {
        cell.starts_with(char::is_numeric) && cell.chars().count() <= 3 && !markers::is_marked(cell)
    })
}

/// What a person's row looks like in this list.
struct UsualRow {
    /// The usual shape in each column.
    shapes: Vec<Option<Shape>>,
}

impl UsualRow {
    /// It goes by the lower rows, since what is not a person is mostly at the top.
    fn of(rows: &[&Vec<String>]) -> Self {
        let skipped = (rows.len() / 2).min(rows.len().saturating_sub(3)).max(1);
        let lower = rows.get(skipped..).unwrap_or_default();
        let usual = |column| Shape::usual(lower.iter().map(|row| markers::without_plain(cell(row, column))));
        Self { shapes: (0..width(rows.iter().copied())).map(usual).collect() }
    }

    fn columns(&self, shape: Shape) -> impl Iterator<Item = usize> {
        (0..self.shapes.len()).filter(move |&column| self.shapes[column] == Some(shape))
    }

    fn has_words_for_data(&self, row: &[String]) -> bool {
        let has_names =
            self.columns(Shape::Words).chain(self.columns(Shape::WordsAndDigits)).next().is_some();
        has_names && self.columns(Shape::Data).any(|column| Shape::of(cell(row, column)) == Shape::Words)
    }

    /// Whether it lacks the second word column, or the first: where a name's parts would be.
    fn lacks_words(&self, row: &[String]) -> bool {
        self.columns(Shape::Words).take(2).any(|column| cell(row, column).is_empty())
    }

    /// Whether it has one cell, where the others have data beside their names.
    fn lacks_data(&self, row: &[String]) -> bool {
        filled(row).count() == 1 && self.columns(Shape::Data).next().is_some()
    }

    /// For a row that has no person above it.
    fn role_at_top(&self, row: &[String], below: &[&Vec<String>], has_header: bool) -> RowRole {
        let is_wide = filled(row).count() > 1;
        if below.is_empty() {
            RowRole::Person
        } else if !has_header && is_wide && headings::is_header(row) {
            RowRole::Header
        } else if self.lacks_words(row) || !has_header && self.lacks_data(row) {
            if below.len() > 2 || has_header { RowRole::DoubtfulCaption } else { RowRole::DoubtfulPerson }
        } else if has_header || below.len() < 2 {
            RowRole::Person
        } else if is_wide
            && (self.has_words_for_data(row) || repeats_a_word(row) || heads_one_value(row, below))
        {
            RowRole::DoubtfulHeader
        } else if below.len() > 2 && stands_apart(row, below) {
            RowRole::DoubtfulCaption
        } else {
            RowRole::Person
        }
    }

    fn role_further_down(&self, row: &[String], is_last: bool) -> RowRole {
        if headings::is_full_header(row) {
            RowRole::Header
        } else if self.lacks_words(row) && self.has_words_for_data(row) {
            RowRole::DoubtfulCaption
        } else if self.lacks_words(row) || is_last && self.lacks_data(row) {
            RowRole::DoubtfulPerson
        } else {
            RowRole::Person
        }
    }
}

/// As `First name` and `Last name` do, in any language.
fn repeats_a_word(row: &[String]) -> bool {
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for cell in filled(row).filter(|cell| cell.contains(' ')) {
        for word in cell.split(' ').filter(|word| word.chars().count() > 3) {
            *counts.entry(word.to_lowercase()).or_default() += 1;
        }
    }
    counts.values().any(|&count| count == filled(row).count())
}

/// Whether it has other words above a column in which all the rest have one value.
fn heads_one_value(row: &[String], below: &[&Vec<String>]) -> bool {
    below.len() > 2
        && (0..row.len()).any(|column| {
            let value = cell(below[0], column);
            Shape::of(&row[column]) == Shape::Words
                && !value.is_empty()
                && row[column] != value
                && below.iter().all(|other| cell(other, column) == value)
        })
}

/// Whether it alone has no number before it, or alone has one among its words, as `Klasse 5a` has.
fn stands_apart(row: &[String], below: &[&Vec<String>]) -> bool {
    let is_marked = |row: &[String]| filled(row).next().is_some_and(markers::is_marked);
    let has_number = |row: &[String]| {
        filled(row).any(|cell| cell.split(' ').skip(1).any(|word| word.starts_with(char::is_numeric)))
    };
    if below.iter().all(|other| is_marked(other)) {
        return !is_marked(row);
    }
    has_number(row)
        && !filled(row).any(headings::is_numbered_player)
        && !below.iter().any(|other| has_number(other))
}
