//! Numbering, bullets and ticks.

const BULLETS: &[char] = &['•', '·', '‣', '◦', '▪', '■', '●', '○', '☐', '☑', '✓', '✔', '–', '—', '\u{f0b7}'];

/// These also begin names, such as `-x-`.
const TYPED_BULLETS: &[char] = &['-', '*', '+', '>'];

/// Takes the marker off each cell. One that could be part of a name, as in `50 Cent`, goes only if
/// most of the cells have a marker.
pub(super) fn strip<'a>(cells: impl Iterator<Item = &'a mut String>) {
    let cells = Vec::from_iter(cells);
    let are_marked = 2 * cells.iter().filter(|cell| is_marked(cell)).count() > cells.len();
    for cell in cells {
        let rest = if are_marked { after_any(cell) } else { after_plain(cell) };
        if let Some(rest) = rest {
            *cell = rest.trim_start().to_owned();
        }
    }
}

/// A cell less any marker that cannot be part of a name. A bare number stays.
pub(super) fn without_plain(cell: &str) -> &str {
    after_plain(cell).map(str::trim_start).filter(|rest| !rest.is_empty()).unwrap_or(cell)
}

/// A cell less the ticks, crosses and arrows that a message puts around a name.
pub(super) fn without_signs(cell: &str) -> &str {
    let is_sign =
        |each| matches!(each, '←'..='⇿' | '■'..='➿' | '⬀'..='⯿' | '👍' | '🔘' | '🔲'..='🔽' | '🟠'..='🟫');
    if !cell.contains(is_sign) {
        return cell;
    }
    let bare = cell.trim_matches(|each| is_sign(each) || matches!(each, ' ' | '\u{fe0f}' | '🏻'..='🏿'));
    if bare.contains(char::is_alphabetic) { bare } else { cell }
}

/// Whether a cell has a marker and nothing after it.
pub(super) fn is_bare(cell: &str) -> bool {
    after_plain(cell) == Some("")
}

pub(super) fn is_marked(cell: &str) -> bool {
    after_any(cell).is_some()
}

fn after_any(cell: &str) -> Option<&str> {
    after_plain(cell).or_else(|| after_doubtful(cell))
}

/// What follows a marker that cannot be part of a name: `•`, `- `, `1.`, `(1)`, `1 -` or `a)`.
fn after_plain(cell: &str) -> Option<&str> {
    if let Some(rest) = cell.strip_prefix(BULLETS) {
        return Some(rest);
    }
    if let Some(rest) = cell.strip_prefix(TYPED_BULLETS) {
        return rest.strip_prefix(' ');
    }
    if let Some(rest) = after_keycaps(cell) {
        return Some(rest.trim_start_matches(['.', ')']));
    }
    if let Some(rest) = after_number(cell) {
        let rest = rest.trim_start();
        let name = rest.trim_start_matches(['.', ')', ':', '-', '–', 'º', '°', '．']);
        // More digits after the punctuation make it a date or a decimal.
        let is_marker = name != rest && !name.starts_with(char::is_numeric);
        return is_marker.then_some(name);
    }
    cell.strip_prefix(|first: char| first.is_ascii_alphabetic())?.strip_prefix(')')
}

/// What follows a marker that could be part of a name: `1 `, `-` or `a. `.
fn after_doubtful(cell: &str) -> Option<&str> {
    if let Some(rest) = after_number(cell) {
        return rest.strip_prefix(' ');
    }
    if let Some(rest) = cell.strip_prefix(TYPED_BULLETS) {
        return rest.starts_with(char::is_uppercase).then_some(rest);
    }
    cell.strip_prefix(|first: char| first.is_ascii_lowercase())?.strip_prefix(". ")
}

/// What follows a number that is drawn as a sign, such as `①`.
fn after_keycaps(cell: &str) -> Option<&str> {
    const KEYCAP: char = '\u{20e3}';
    let is_drawn = |each| matches!(each, KEYCAP | '🔟' | '①'..='⒛');
    let rest =
        cell.trim_start_matches(|each: char| each.is_ascii_digit() || each == '\u{fe0f}' || is_drawn(each));
    cell[..cell.len() - rest.len()].contains(is_drawn).then_some(rest)
}

fn after_number(cell: &str) -> Option<&str> {
    let digits = cell.strip_prefix(['(', '#']).unwrap_or(cell).strip_prefix(char::is_numeric)?;
    Some(digits.trim_start_matches(char::is_numeric))
}
