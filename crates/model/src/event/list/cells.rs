//! Cuts a list into rows and cells.

use csv::ReaderBuilder;

use super::{
    markers,
    shape::{cell, width},
};

/// In order of preference.
const SEPARATORS: [u8; 4] = *b"\t;|,";

/// The most columns in each of two lists that stand side by side.
const WIDEST_BLOCK: usize = 8;

const CONJUNCTIONS: [&str; 4] = [" and ", " & ", " y ", " و "];

pub(super) struct CutText {
    /// No row is empty, but a cell may be.
    pub rows: Vec<Vec<String>>,
    /// Its separator is a comma and a space, as a person writes `Ruiz, Ana`.
    pub is_prose: bool,
    /// The only empty line is the one after the first row.
    pub has_gap_after_first: bool,
    separator: u8,
}

impl CutText {
    /// Cuts at the first separator that most rows have, or else at the first that any row has.
    pub fn read(text: &str) -> Self {
        let text = with_tabs(plain(text));
        let tables = SEPARATORS.map(|separator| Self::cut(&text, separator));
        let cut_rows = |table: &Self| table.rows.iter().filter(|row| row.len() > 1).count();
        let most = tables.iter().find(|table| 2 * cut_rows(table) > table.rows.len());
        let chosen = most.or_else(|| tables.iter().find(|table| cut_rows(table) > 0));
        let table = Self::cut(&text, chosen.map_or(b'\t', |table| table.separator));
        Self { rows: stacked(table.rows), has_gap_after_first: has_gap_after_first(&text), ..table }
    }

    fn cut(text: &str, separator: u8) -> Self {
        let mark = char::from(separator);
        // A quote opens a cell only at its very start.
        let text = text.replace(&format!("{mark} \""), &format!("{mark}\""));
        // A quote that is never closed would swallow the rest of the list.
        let text = if text.matches('"').count() % 2 == 1 { text.replace('"', "") } else { text };
        let mut reader = ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(separator)
            .from_reader(text.as_bytes());
        let mut is_prose = false;
        let mut rows = Vec::new();
        for record in reader.records().flatten() {
            is_prose |= separator == b',' && record.iter().skip(1).any(|cell| cell.starts_with(' '));
            let row = Vec::from_iter(record.iter().map(tidy));
            if !row.iter().all(|cell| is_blank_or_ruled(cell)) {
                rows.push(row);
            }
        }
        Self { rows, is_prose, has_gap_after_first: false, separator }
    }

    pub fn has_commas(&self) -> bool {
        self.separator == b','
    }
}

fn has_gap_after_first(text: &str) -> bool {
    let lines = Vec::from_iter(text.trim().lines().map(str::trim));
    matches!(&lines[..], [_, "", rest @ ..] if rest.len() > 2 && !rest.contains(&""))
}

/// Puts lists that stand side by side, as in `No, Name, No, Name`, one under another.
fn stacked(rows: Vec<Vec<String>>) -> Vec<Vec<String>> {
    let width = width(&rows);
    let Some(block) =
        (1..=width.div_ceil(2).min(WIDEST_BLOCK)).find(|&block| repeats_at(&rows, block, width))
    else {
        return rows;
    };
    let mut blocks: Vec<Vec<Vec<String>>> = vec![Vec::new(); width.div_ceil(block)];
    for row in &rows {
        for (rows, part) in blocks.iter_mut().zip(row.chunks(block)) {
            if part.iter().any(|cell| !cell.is_empty()) {
                rows.push(part.to_vec());
            }
        }
    }
    blocks.concat()
}

/// Whether the header begins again at this column, or the numbering goes on there.
fn repeats_at(rows: &[Vec<String>], block: usize, width: usize) -> bool {
    let Some(top) = rows.iter().find(|row| row.len() > block) else { return false };
    if rows.len() < 2 || block >= width {
        return false;
    }
    let has_header_again =
        top[0].contains(char::is_alphabetic) && (block..width).all(|at| cell(top, at) == top[at % block]);
    let numbers = |column| {
        rows.iter()
            .filter_map(move |row| cell(row, column).trim_end_matches(['.', ')']).parse::<usize>().ok())
    };
    let counts_on = numbers(block).count() > 1
        && numbers(0).chain(numbers(block)).zip(1..).all(|(number, due)| number == due);
    has_header_again || block > 1 && counts_on && numbers(0).count() > 1
}

/// Whether a cell is empty, invisible, or part of a ruled line such as `-----`.
fn is_blank_or_ruled(cell: &str) -> bool {
    cell.chars().all(|each| "-=_:`\u{200b}\u{200e}\u{200f}".contains(each))
}

/// Replaces other scripts' separators, quotes and line ends with the ASCII ones.
fn plain(text: &str) -> String {
    let plain = |character| match character {
        '،' | '，' | '、' => ',',
        '؛' | '；' => ';',
        '“' | '”' => '"',
        '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        other => other,
    };
    text.chars().filter(|&character| character != '\u{feff}').map(plain).collect()
}

/// Typed columns, as in `Ana Ruiz - 7B`, become tabs if most of several rows have them.
fn with_tabs(text: String) -> String {
    if text.contains('\t') {
        return text;
    }
    let rows = Vec::from_iter(text.lines().map(str::trim).filter(|row| !row.is_empty()));
    let is_usual =
        |gap: &&str| rows.len() > 1 && 2 * rows.iter().filter(|row| row.contains(gap)).count() > rows.len();
    let Some(gap) = ["   ", " - ", " – "].into_iter().find(is_usual) else {
        return text;
    };
    let tabbed =
        |row: &&str| Vec::from_iter(row.split(gap).filter(|cell| !cell.trim().is_empty())).join("\t");
    Vec::from_iter(rows.iter().map(tabbed)).join("\n")
}

/// Collapses white space, and drops a stray separator, a tick, or an address as in `Ana Ruiz <ana@example.org>`.
fn tidy(cell: &str) -> String {
    let is_address = |word: &str| word.starts_with('<') && word.ends_with('>') && word.contains('@');
    let words = Vec::from_iter(cell.split_whitespace().filter(|word| !is_address(word))).join(" ");
    markers::without_signs(words.trim_end_matches([',', ';', ' '])).to_owned()
}

/// Splits the last cell of `Ana, Bo and Cy` in two. The second part is empty if there is no "and".
pub(super) fn split_at_and(last: &str) -> Vec<String> {
    let spaced = format!(" {last}");
    let (before, after) = CONJUNCTIONS.iter().find_map(|word| spaced.split_once(word)).unwrap_or((last, ""));
    vec![before.trim().to_owned(), after.trim().to_owned()]
}
