//! Numbering and bullets.

const BULLETS: &[char] = &['•', '·', '‣', '◦', '▪', '■', '●', '○', '☐', '☑', '✓', '✔', '–', '—', '\u{f0b7}'];

/// These also begin names, such as `-x-`.
const TYPED_BULLETS: &[char] = &['-', '*', '+', '>'];

/// Takes the marker off each cell. One that could be part of a name, as in `50 Cent`, goes only if
/// most of the cells have a marker.
pub(super) fn strip<'a>(cells: impl Iterator<Item = &'a mut String>) {
    let cells = Vec::from_iter(cells);
    let are_marked = 2 * cells.iter().filter(|cell| is_marked(cell)).count() > cells.len();
    for cell in cells {
        if let Some(rest) = after_plain(cell).or_else(|| after_doubtful(cell).filter(|_| are_marked)) {
            *cell = rest.trim_start().to_owned();
        }
    }
}

pub(super) fn is_marked(cell: &str) -> bool {
    after_plain(cell).or_else(|| after_doubtful(cell)).is_some()
}

/// What follows `•`, `- `, `1.`, `(1)`, `1 -` or `a)`.
fn after_plain(cell: &str) -> Option<&str> {
    let bullet =
        || cell.strip_prefix(BULLETS).or_else(|| cell.strip_prefix(TYPED_BULLETS)?.strip_prefix(' '));
    let number = || {
        let rest = after_number(cell)?.trim_start();
        let rest = Some(rest.trim_start_matches(['.', ')', ':', '-', '–', 'º', '°', '．']))
            .filter(|&less| less != rest)?;
        // A date or a decimal goes on.
        Some(rest).filter(|rest| !rest.starts_with(char::is_numeric))
    };
    let letter = || cell.strip_prefix(|first: char| first.is_ascii_alphabetic())?.strip_prefix(')');
    bullet().or_else(number).or_else(letter)
}

/// What follows `1 `, `-` or `a. `.
fn after_doubtful(cell: &str) -> Option<&str> {
    let letter = || cell.strip_prefix(|first: char| first.is_ascii_lowercase())?.strip_prefix(". ");
    let bullet = || cell.strip_prefix(TYPED_BULLETS).filter(|rest| rest.starts_with(char::is_uppercase));
    after_number(cell).and_then(|rest| rest.strip_prefix(' ')).or_else(bullet).or_else(letter)
}

fn after_number(cell: &str) -> Option<&str> {
    let digits = cell.strip_prefix(['(', '#']).unwrap_or(cell).strip_prefix(char::is_numeric)?;
    Some(digits.trim_start_matches(char::is_numeric))
}
