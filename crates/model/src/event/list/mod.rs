//! Reads a list of people as it is typed, or pasted from a register, a spreadsheet or a message.
//!
//! The text is cut into a table, whose rows and columns are then judged by their shape. No guess is final: the
//! table is kept, and any row or column can be taken in or out.

mod cells;
mod columns;
mod headings;
mod markers;
mod rows;
mod shape;

use cells::CutText;
use columns::Body;
use rows::RowRole;
use shape::{cell, filled};
use thiserror::Error;

/// The longest list, in bytes. A register of 256 with a dozen columns is about half of it.
pub const LIST_LIMIT: usize = 100_000;

/// The most lines in a list, and the most characters in one of its words. A browser takes seconds to lay out
/// a text that is far past either.
const PIECE_LIMIT: usize = 1000;

/// The text is far too much for a list of names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("the list has over {LIST_LIMIT} bytes, {PIECE_LIMIT} lines or {PIECE_LIMIT} characters in a word")]
pub struct ListTooLong;

/// A list as the table that was read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct List {
    rows: Vec<ListRow>,
    /// Those that hold the name, in the order of its parts.
    columns: Vec<usize>,
    /// What goes between the parts of a name.
    joint: &'static str,
    /// A header says that the columns are the parts of one name.
    is_certain: bool,
    /// Each part of a row is a person of its own.
    is_split: bool,
}

/// One row of a [`List`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListRow {
    /// Its cells, less any numbering. Some may be empty.
    pub cells: Vec<String>,
    /// Whether it counts.
    pub is_person: bool,
    /// The reader could not tell whether it should, and nobody has said since.
    pub is_doubtful: bool,
}

impl ListRow {
    fn new(cells: Vec<String>, role: RowRole) -> Self {
        let is_doubtful =
            matches!(role, RowRole::DoubtfulPerson | RowRole::DoubtfulHeader | RowRole::DoubtfulCaption);
        Self { cells, is_person: role.is_person(), is_doubtful }
    }

    /// All that it says.
    pub fn text(&self) -> String {
        Vec::from_iter(filled(&self.cells)).join(" ")
    }
}

impl List {
    /// Several rows are one person a row. Only a single row is split.
    ///
    /// # Errors
    /// If the text does not [fit](List::fits).
    pub fn read(text: &str) -> Result<Self, ListTooLong> {
        if !Self::fits(text) {
            return Err(ListTooLong);
        }
        let table = CutText::read(text);
        Ok(match &table.rows[..] {
            [] => Self::default(),
            [row] => Self::of_row(row.clone(), table.has_commas()),
            _ => Self::of_rows(table),
        })
    }

    /// Whether a text is short enough to be read.
    pub fn fits(text: &str) -> bool {
        let ends_word = |each: char| each.is_whitespace() || ",;|،，、".contains(each);
        text.len() <= LIST_LIMIT
            && text.replace("\r\n", "\n").matches(['\n', '\r']).count() <= PIECE_LIMIT
            && text.split(ends_word).all(|word| word.chars().count() <= PIECE_LIMIT)
    }

    /// Names that are known to be right, one to a row.
    pub fn of_names(names: impl IntoIterator<Item = String>) -> Self {
        let rows = names.into_iter().map(|name| ListRow::new(vec![name], RowRole::Person)).collect();
        Self { rows, columns: vec![0], ..Self::default() }
    }

    fn of_row(mut cells: Vec<String>, has_commas: bool) -> Self {
        cells.retain(|cell| !cell.is_empty());
        if has_commas {
            let last = cells.pop().unwrap_or_default();
            cells.extend(cells::split_at_and(&last));
        }
        let label = cells.first_mut().and_then(headings::take_label);
        markers::strip(cells.iter_mut());
        cells.retain(|cell| !cell.is_empty());
        let words = match &cells[..] {
            [only] => Vec::from_iter(only.split(' ').map(String::from)),
            _ => Vec::new(),
        };
        // Two words are taken for one name, since two people are too few for an event.
        let mut list = if words.len() > 2 {
            let columns = (0..words.len()).collect();
            Self { rows: vec![ListRow::new(words, RowRole::Person)], columns, joint: " ", ..Self::default() }
        } else {
            Self::of_names(cells)
        };
        if let Some(label) = label {
            list.rows.insert(0, ListRow::new(vec![label], RowRole::Caption));
        }
        list
    }

    fn of_rows(mut table: CutText) -> Self {
        let roles = rows::roles(&table);
        let people = table.rows.iter_mut().zip(&roles).filter(|(_, role)| role.is_person());
        markers::strip(people.filter_map(|(row, _)| row.iter_mut().find(|cell| !cell.is_empty())));

        let judged = || table.rows.iter().zip(&roles);
        let rows = judged().filter(|(_, role)| role.is_person()).map(|(row, _)| row).collect();
        let body = Body { rows, is_prose: table.is_prose };
        // A header of one cell chooses no column: above `Ruiz, Ana`, `Name` stands for both parts.
        let header = judged().find(|&(row, &role)| role == RowRole::Header && filled(row).count() > 1);
        let labelled = header.and_then(|(header, _)| body.named_by(header));
        let is_certain = labelled.is_some();
        let columns = labelled.unwrap_or_else(|| body.with_names());

        let rows = table.rows.into_iter().zip(roles).map(|(cells, role)| ListRow::new(cells, role)).collect();
        let joint = if table.is_prose && !is_certain { ", " } else { " " };
        let mut list = Self { rows, columns, joint, is_certain, is_split: false };
        // Such a row's name may be in another column.
        for row in &mut list.rows {
            if row.is_person && list.columns.iter().all(|&column| cell(&row.cells, column).is_empty()) {
                row.is_person = false;
                row.is_doubtful = row.text().contains(char::is_alphabetic);
            }
        }
        list
    }

    /// Every row that has anything in it.
    pub fn rows(&self) -> &[ListRow] {
        &self.rows
    }

    /// Each column that has anything in it, and whether it is a part of the names.
    pub fn columns(&self) -> Vec<(usize, bool)> {
        let mut is_filled = vec![false; shape::width(self.rows.iter().map(|row| &row.cells))];
        for row in &self.rows {
            for (is_filled, cell) in is_filled.iter_mut().zip(&row.cells) {
                *is_filled |= !cell.is_empty();
            }
        }
        let mut is_chosen = vec![false; is_filled.len()];
        for &column in &self.columns {
            if let Some(is_chosen) = is_chosen.get_mut(column) {
                *is_chosen = true;
            }
        }
        is_chosen.into_iter().enumerate().filter(|&(column, _)| is_filled[column]).collect()
    }

    /// Takes a row in or out.
    pub fn toggle_row(&mut self, row: usize) {
        if let Some(row) = self.rows.get_mut(row) {
            row.is_person = !row.is_person;
            row.is_doubtful = false;
        }
    }

    /// Takes a column out of the names, or adds it at their end.
    pub fn toggle_column(&mut self, column: usize) {
        match self.columns.iter().position(|&each| each == column) {
            Some(place) => _ = self.columns.remove(place),
            None => self.columns.push(column),
        }
        self.is_certain = false;
    }

    /// Whether each part of a row is taken as a person of its own.
    pub fn is_split(&self) -> bool {
        self.is_split
    }

    /// The same table with its rows split, or else whole again. `None` if that would give the same people.
    pub fn other_reading(&self) -> Option<Self> {
        let other = Self { is_split: !self.is_split, ..self.clone() };
        if self.is_certain || other.names().len() == self.names().len() { None } else { Some(other) }
    }

    /// The people of one row. A row that was taken in with nothing in the names' columns is a name as it stands.
    pub fn names_in(&self, row: &ListRow) -> Vec<String> {
        let parts =
            self.columns.iter().map(|&column| cell(&row.cells, column)).filter(|cell| !cell.is_empty());
        let parts = Vec::from_iter(parts);
        if !row.is_person || self.columns.is_empty() {
            Vec::new()
        } else if parts.is_empty() {
            filled(&row.cells).take(1).map(String::from).collect()
        } else if self.is_split {
            parts.into_iter().map(String::from).collect()
        } else {
            vec![parts.join(self.joint)]
        }
    }

    /// The people, in the list's order. A name may be there twice, or be too long to use.
    pub fn names(&self) -> Vec<String> {
        self.rows.iter().flat_map(|row| self.names_in(row)).collect()
    }

    /// A line of its own above the people, or else a column in which all of them have one value, as `7B`.
    pub fn title(&self) -> Option<String> {
        let above = self.rows.iter().take_while(|row| !row.is_person);
        // In a list of one column, a row of several cells is a line that has commas in it.
        let has_one_column = self.joint == ", "
            && self.rows.iter().all(|row| !row.is_person || filled(&row.cells).count() == 1);
        let lines = above.filter(|row| has_one_column || filled(&row.cells).count() == 1);
        let mut lines = lines.map(|row| Vec::from_iter(filled(&row.cells)).join(", "));
        if let Some(line) = lines.find(|line| headings::could_be_title(line)) {
            return Some(line.trim_end_matches(':').to_owned());
        }
        let people = Vec::from_iter(self.rows.iter().filter(|row| row.is_person));
        let [first, _, _, ..] = people[..] else { return None };
        let is_shared = |&(column, value): &(usize, &String)| {
            headings::could_be_class(value)
                && people.iter().all(|row| cell(&row.cells, column) == *value)
                && !self.columns.contains(&column)
        };
        first.cells.iter().enumerate().find(is_shared).map(|(_, value)| value.clone())
    }
}
