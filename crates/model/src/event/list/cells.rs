//! Cuts a list into rows and cells.

use csv::ReaderBuilder;

/// In order of preference.
const SEPARATORS: [u8; 4] = *b"\t;|,";

const CONJUNCTIONS: [&str; 4] = [" and ", " & ", " y ", " و "];

pub(super) struct ListTable {
    /// No row is empty, but a cell may be.
    pub rows: Vec<Vec<String>>,
    /// Its separator is a comma and a space, as a person writes `Ruiz, Ana`.
    pub is_prose: bool,
    separator: u8,
}

impl ListTable {
    /// Cuts at the first separator that most rows have, or else at the first that any row has.
    pub fn read(text: &str) -> Self {
        let text = with_tabs(plain(text));
        let tables = SEPARATORS.map(|separator| Self::cut(&text, separator));
        let cut_rows = |table: &Self| table.rows.iter().filter(|row| row.len() > 1).count();
        let most = tables.iter().find(|table| 2 * cut_rows(table) > table.rows.len());
        let chosen = most.or_else(|| tables.iter().find(|table| cut_rows(table) > 0));
        Self::cut(&text, chosen.map_or(b'\t', |table| table.separator))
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
        Self { rows, is_prose, separator }
    }

    pub fn has_commas(&self) -> bool {
        self.separator == b','
    }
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

/// Collapses white space, and drops an address as in `Ana Ruiz <ana@example.org>`.
fn tidy(cell: &str) -> String {
    let is_address = |word: &str| word.starts_with('<') && word.ends_with('>') && word.contains('@');
    Vec::from_iter(cell.split_whitespace().filter(|word| !is_address(word))).join(" ")
}

/// Splits the last cell of `Ana, Bo and Cy` in two. The second part is empty if there is no "and".
pub(super) fn split_at_and(last: &str) -> Vec<String> {
    let spaced = format!(" {last}");
    let (before, after) = CONJUNCTIONS.iter().find_map(|word| spaced.split_once(word)).unwrap_or((last, ""));
    vec![before.trim().to_owned(), after.trim().to_owned()]
}
