//! Which columns hold names, where no header says so.

use std::collections::BTreeSet;

use super::cells::ListTable;

/// What a register ticks off beside a name.
#[rustfmt::skip]
const TICKS: &[&str] = &[
    "m", "f", "h", "x", "y", "n", "yes", "no", "sí", "true", "false", "boy", "girl", "male", "female", "niño",
    "niña", "present", "absent", "late", "presente", "ausente", "ذكر", "أنثى", "حاضر", "غائب",
];

/// How much a column looks like names.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likelihood {
    Empty,
    /// Numbers, dates, addresses and ticks.
    Data,
    /// A class or a house, which many share.
    Repeated,
    /// `Calle Mayor 5`, or `Pupil 5` if there is nothing better.
    WordsAndDigits,
    Words,
}

fn cells(table: &ListTable, column: usize) -> impl Iterator<Item = &str> {
    table
        .rows
        .iter()
        .filter_map(move |row| row.get(column))
        .map(String::as_str)
        .filter(|cell| !cell.is_empty())
}

fn width(table: &ListTable) -> usize {
    table.rows.iter().map(Vec::len).max().unwrap_or_default()
}

fn is_data(cell: &str) -> bool {
    let is_address = cell.split_once('@').is_some_and(|(_, host)| host.contains('.')) || cell.contains("://");
    let is_code = cell.contains(char::is_numeric) && !cell.starts_with(char::is_alphabetic);
    is_address
        || is_code
        || !cell.contains(char::is_alphabetic)
        || TICKS.contains(&cell.to_lowercase().as_str())
}

fn is_mostly(table: &ListTable, column: usize, test: fn(&str) -> bool) -> bool {
    2 * cells(table, column).filter(|cell| test(cell)).count() > cells(table, column).count()
}

fn different(table: &ListTable, column: usize) -> usize {
    BTreeSet::from_iter(cells(table, column)).len()
}

fn likelihood(table: &ListTable, column: usize) -> Likelihood {
    let count = cells(table, column).count();
    // In `Lee, Ann` and `Lee, Bo`, the repeated first column is a family name, and not a class.
    let is_family_name = table.is_prose && column == 0;
    if count == 0 {
        Likelihood::Empty
    } else if is_mostly(table, column, is_data) {
        Likelihood::Data
    } else if 3 * different(table, column) <= count && !is_family_name {
        Likelihood::Repeated
    } else if is_mostly(table, column, |cell| cell.contains(char::is_numeric)) {
        Likelihood::WordsAndDigits
    } else {
        Likelihood::Words
    }
}

/// The columns that together make a person's name.
pub(super) fn with_names(table: &ListTable) -> Vec<usize> {
    let likelihoods = Vec::from_iter((0..width(table)).map(|column| likelihood(table, column)));
    // A column that only a few rows reach must not displace the one that most are in.
    let is_full = |&column: &usize| 2 * cells(table, column).count() > table.rows.len();
    let best = (0..likelihoods.len()).filter(is_full).map(|column| likelihoods[column]).max();
    let best = best.unwrap_or(Likelihood::Words);
    let mut columns = Vec::from_iter((0..likelihoods.len()).filter(|&column| likelihoods[column] >= best));
    if table.is_prose {
        return columns;
    }
    let are_words = |column: usize| is_mostly(table, column, |cell| !cell.contains(' '));
    let repeats = |column: usize| cells(table, column).count() - different(table, column);
    match columns[..] {
        // Given names that repeat. Add the column of family names, which tells them apart.
        [only] if are_words(only) && repeats(only) > 0 => {
            if let Some(family) = likelihoods.iter().position(|&each| each == Likelihood::Repeated)
                && family != only
            {
                columns.push(family);
                columns.sort_unstable();
            }
        }
        // Whole names, followed by a class or a house, which is dropped.
        [first, second, ..] if !are_words(first) && repeats(second) >= different(table, second) => {
            columns.truncate(1)
        }
        // Given, middle and family names, which are all kept.
        [first, second, third]
            if [first, second, third].into_iter().all(are_words) && repeats(third) == 0 => {}
        _ => columns.truncate(2),
    }
    columns
}

/// One cell of each other column that has words in it.
pub(super) fn samples_beside(chosen: &[usize], table: &ListTable) -> Vec<String> {
    let others = (0..width(table)).filter(|column| !chosen.contains(column));
    let samples =
        others.filter_map(|column| cells(table, column).find(|cell| cell.contains(char::is_alphabetic)));
    samples.map(String::from).collect()
}
