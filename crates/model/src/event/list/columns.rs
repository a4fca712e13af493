//! Which columns hold the names. Their shape comes first, and a header's words only choose among those that could.

use std::collections::BTreeSet;

use super::{
    headings,
    shape::{Shape, cell, width},
};
use crate::sorting::CompactSort;

/// How much a column looks like names.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likelihood {
    Empty,
    Data,
    /// A class or a house, which many share.
    Repeated,
    WordsAndDigits,
    Words,
}

/// The rows that are people.
pub(super) struct Body<'a> {
    pub rows: Vec<&'a Vec<String>>,
    /// It is written as `Ruiz, Ana`.
    pub is_prose: bool,
}

impl Body<'_> {
    /// The columns that a header gives for the name, the given name first.
    pub fn named_by(&self, header: &[String]) -> Option<Vec<usize>> {
        let could_be = |column: usize| self.likelihood(column) > Likelihood::Data && self.is_full(column);
        let columns = headings::name_columns(header, &could_be)?;
        Some(self.without_echoes(columns))
    }

    /// The columns that together make a person's name, where no header says so.
    pub fn with_names(&self) -> Vec<usize> {
        let likelihoods =
            Vec::from_iter((0..width(self.rows.iter().copied())).map(|column| self.likelihood(column)));
        let all = || 0..likelihoods.len();
        // A column that only a few rows reach must not displace the one that most are in.
        let best = all().filter(|&column| self.is_full(column)).map(|column| likelihoods[column]).max();
        let best = best.unwrap_or(Likelihood::Words);
        let mut columns = Vec::from_iter(all().filter(|&column| likelihoods[column] >= best));
        if self.is_prose {
            return columns;
        }
        // A name has at most three parts, and a fourth column shows that the third is not one.
        columns.truncate(4);
        columns = self.without_echoes(columns);
        let are_words = |column: usize| self.is_mostly(column, |cell| !cell.contains(' '));
        let repeats = |column: usize| self.cells(column).count() - self.different(column);
        match columns[..] {
            // Given names that repeat. Add the column of family names, which tells them apart.
            [only] if are_words(only) && repeats(only) > 0 => {
                let is_family = |&column: &usize| {
                    likelihoods[column] == Likelihood::Repeated && self.different(column) > 1
                };
                if let Some(family) = all().find(is_family)
                    && family != only
                {
                    columns.push(family);
                    columns.compact_sort();
                }
            }
            // Whole names, followed by a class or a house, which is dropped.
            [first, second, ..] if !are_words(first) && repeats(second) >= self.different(second) => {
                columns.truncate(1)
            }
            // Given, middle and family names, which are all kept.
            [first, second, third]
                if [first, second, third].into_iter().all(are_words) && repeats(third) == 0 => {}
            _ => columns.truncate(2),
        }
        columns
    }

    /// Drops a column that mostly says again what another has, as `Ana` does beside `Ana Ruiz`.
    fn without_echoes(&self, mut columns: Vec<usize>) -> Vec<usize> {
        let echoes = |short: usize, long: usize| {
            let is_echo = |row: &&&Vec<String>| {
                let (short, long) = (cell(row, short), cell(row, long));
                short != long && long.split([' ', ',']).any(|word| !word.is_empty() && word == short)
            };
            2 * self.rows.iter().filter(is_echo).count() >= self.rows.len()
        };
        let all = columns.clone();
        columns.retain(|&column| !all.iter().any(|&other| other != column && echoes(column, other)));
        columns
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| cell(row, column)).filter(|cell| !cell.is_empty())
    }

    fn is_full(&self, column: usize) -> bool {
        2 * self.cells(column).count() > self.rows.len()
    }

    fn is_mostly(&self, column: usize, test: fn(&str) -> bool) -> bool {
        2 * self.cells(column).filter(|cell| test(cell)).count() > self.cells(column).count()
    }

    fn different(&self, column: usize) -> usize {
        BTreeSet::from_iter(self.cells(column)).len()
    }

    fn likelihood(&self, column: usize) -> Likelihood {
        let (count, different) = (self.cells(column).count(), self.different(column));
        // In `Lee, Ann` and `Lee, Bo`, the repeated first column is a family name, and not a class.
        let is_family_name = self.is_prose && column == 0;
        let is_tick =
            column > 0 && different <= 2 && self.cells(column).all(|cell| cell.chars().count() == 1);
        if count == 0 {
            Likelihood::Empty
        } else if is_tick && count > 1 || self.is_mostly(column, |cell| Shape::of(cell) == Shape::Data) {
            Likelihood::Data
        } else if 3 * different <= count && !is_family_name {
            Likelihood::Repeated
        } else if self.is_mostly(column, |cell| cell.contains(char::is_numeric)) {
            Likelihood::WordsAndDigits
        } else {
            Likelihood::Words
        }
    }
}
