//! Reads a list of people as it is typed, or pasted from a register, a spreadsheet or a message.

mod cells;
mod columns;
mod headings;
mod markers;

use cells::ListTable;
use thiserror::Error;

/// The longest list, in bytes. A register of 256 with a dozen columns is about half of it.
pub const LIST_LIMIT: usize = 100_000;

/// The list is longer than [`LIST_LIMIT`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("the list is longer than {LIST_LIMIT} bytes")]
pub struct ListTooLong;

/// What a list was understood to say.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct List {
    /// The people, in the list's order. A name may be there twice, or be too long to use.
    pub names: Vec<String>,
    /// Another way to read the list, if there is one: each part of a row is a person of its own.
    pub split: Option<Vec<String>>,
    /// The rows that were left out, and a sample of each column with words in it that was.
    pub left_out: Vec<String>,
}

impl List {
    /// Several rows are one person a row. Only a single row is split.
    ///
    /// # Errors
    /// If the text is longer than [`LIST_LIMIT`].
    pub fn read(text: &str) -> Result<Self, ListTooLong> {
        if text.len() > LIST_LIMIT {
            return Err(ListTooLong);
        }
        let table = ListTable::read(text);
        let mut list = match &table.rows[..] {
            [] => Self::default(),
            [row] => Self::of_row(row.clone(), &table),
            _ => Self::of_rows(table),
        };
        list.split.take_if(|split| split.len() <= list.names.len());
        Ok(list)
    }

    fn of_row(mut cells: Vec<String>, table: &ListTable) -> Self {
        cells.retain(|cell| !cell.is_empty());
        if table.has_commas() {
            let last = cells.pop().unwrap_or_default();
            cells.extend(cells::split_at_and(&last));
        }
        let names = names_among(&cells);
        let mut split = None;
        if let [only] = &cells[..] {
            let words = names_among(&Vec::from_iter(only.split(' ').map(String::from)));
            // Two words are taken for one name, since two people are too few for an event.
            if words.len() > 2 {
                split = Some(words);
            }
        }
        Self { names, split, left_out: Vec::new() }
    }

    fn of_rows(mut table: ListTable) -> Self {
        let (header, mut left_out) = headings::take(&mut table.rows);
        markers::strip(table.rows.iter_mut().filter_map(|row| row.iter_mut().find(|cell| !cell.is_empty())));
        // A header of one cell chooses no column: above `Ruiz, Ana`, `Name` stands for both parts.
        let header = header.filter(|header| header.len() > 1);
        let labelled = header.as_deref().and_then(headings::name_columns);
        let is_certain = labelled.is_some();
        let columns = labelled.unwrap_or_else(|| columns::with_names(&table));
        left_out.extend(columns::samples_beside(&columns, &table));

        let mut names = Vec::new();
        let mut split = Vec::new();
        for row in &table.rows {
            let parts = columns.iter().filter_map(|&column| row.get(column)).filter(|cell| !cell.is_empty());
            let parts = Vec::from_iter(parts.cloned());
            if parts.is_empty() {
                // Its name may be in another column, so report the row as left out.
                left_out.extend(row.iter().find(|cell| cell.contains(char::is_alphabetic)).cloned());
            } else {
                names.push(parts.join(if table.is_prose && !is_certain { ", " } else { " " }));
                split.extend(parts);
            }
        }
        Self { names, split: if is_certain { None } else { Some(split) }, left_out }
    }
}

/// The cells of one row, less their numbering and any label before the first.
fn names_among(cells: &[String]) -> Vec<String> {
    let mut names = cells.to_vec();
    if let Some(first) = names.first_mut() {
        *first = headings::without_label(first).to_owned();
    }
    markers::strip(names.iter_mut());
    names.retain(|name| !name.is_empty());
    names
}
