//! The rows of a list that are not people: its title, its header and its total.

use super::markers;

/// How far down a header is looked for.
const TOP: usize = 6;

// What a header calls each part of a name, as `key` spells it.
#[rustfmt::skip]
const WHOLE: &[&str] = &[
    "name", "names", "fullname", "displayname", "student", "students", "studentname", "studentsname",
    "nameofstudent", "pupil", "pupils", "pupilname", "child", "children", "childsname", "player", "players",
    "playername", "learner", "learners", "firstnamelastname", "lastnamefirstname",
    "participant", "participants", "alumno", "alumna", "alumnoa", "alumnos", "alumnado",
    "estudiante", "estudiantes", "jugador", "jugadores", "nombrecompleto", "nombredelalumno",
    "nombreyapellidos", "apellidosynombre", "apellidosnombre", "nom", "nome", "الاسم", "الأسماء", "الطالب",
    "الطالبة", "الطلاب", "اسمالطالب", "اسمالطالبة", "اسمالتلميذ", "الاسمالكامل",
];
#[rustfmt::skip]
const GIVEN: &[&str] = &[
    "first", "firstname", "firstnames", "forename", "forenames", "givenname", "legalforename", "nombre",
    "preferredname", "knownas",
    "nombres", "prénom", "vorname", "الاسمالأول",
];
#[rustfmt::skip]
const FAMILY: &[&str] = &[
    "last", "lastname", "surname", "familyname", "legalsurname", "apellido", "apellidos", "primerapellido",
    "segundoapellido", "nachname", "اللقب", "العائلة", "اسمالعائلة",
];

/// Words that begin a title or a total.
#[rustfmt::skip]
const CAPTIONS: &[&str] = &[
    "class", "year", "grade", "form", "room", "register", "list", "total", "clase", "curso", "grupo",
    "lista", "الصف", "الفصل", "قائمة", "المجموع",
];

/// Words that end a title or a total, or are one.
#[rustfmt::skip]
const CAPTION_ENDS: &[&str] = &[
    "class", "students", "pupils", "children", "boys", "girls", "alumnos", "alumnas", "niños", "niñas", "طالبا",
];

/// Its letters, in lower case.
fn key(text: &str) -> String {
    text.to_lowercase().chars().filter(|each| each.is_alphabetic()).collect()
}

/// Whether a cell is one of these headings. `Player 1` is a person.
fn is_one_of(headings: &[&str], cell: &str) -> bool {
    !cell.contains(char::is_numeric) && headings.contains(&key(cell).as_str())
}

/// The columns that a header gives for the name, the given name first.
pub(super) fn name_columns(header: &[String]) -> Option<Vec<usize>> {
    let columns = |headings| Vec::from_iter((0..header.len()).filter(|&at| is_one_of(headings, &header[at])));
    let whole = columns(WHOLE);
    let given = columns(GIVEN);
    let family = columns(FAMILY);
    let mut chosen = vec![*given.first().or(whole.first())?];
    if family.is_empty() && !given.is_empty() {
        // Beside "First name", a column headed "Name" holds the family name.
        chosen.extend(whole.first());
    } else {
        chosen.extend(family);
    }
    Some(chosen)
}

/// Removes the rows that are not people. Returns the header, and the text of each row that was removed.
pub(super) fn take(rows: &mut Vec<Vec<String>>) -> (Option<Vec<String>>, Vec<String>) {
    let labelled = (0..rows.len().min(TOP)).find(|&at| is_header(&rows[at], &rows[..at]));
    let header = labelled.map(|at| rows[at].clone());
    let top = match labelled {
        Some(at) => at + 1,
        None if stands_apart(rows) => 1,
        None => 0,
    };
    let mut gone = Vec::from_iter(rows.drain(..top));
    // Each printed page of a register has the header again.
    rows.retain(|row| Some(row) != header.as_ref());
    gone.extend(rows.extract_if(.., |row| is_caption(row)));
    // A list may be all numbers, as of desks.
    if 2 * rows.iter().filter(|row| is_code(row)).count() <= rows.len() {
        gone.extend(rows.extract_if(.., |row| is_code(row)));
    }
    (header, gone.iter().map(|row| Vec::from_iter(filled(row)).join(" ")).collect())
}

fn is_header(row: &[String], above: &[Vec<String>]) -> bool {
    let Some(columns) = name_columns(row) else { return false };
    // `Child` is a heading, but the row `Tom, Child` is a person if an earlier row has the same shape.
    let width = filled(row).count();
    let is_like_an_earlier_row = width > 1 && above.iter().any(|other| filled(other).count() == width);
    !is_like_an_earlier_row || columns.len() > 1 || above.iter().all(|other| is_caption(other))
}

fn filled(row: &[String]) -> impl Iterator<Item = &str> {
    row.iter().map(String::as_str).filter(|cell| !cell.is_empty())
}

/// `7B`, or a number on a line of its own.
fn is_code(row: &[String]) -> bool {
    filled(row).all(|cell| {
        cell.starts_with(char::is_numeric) && cell.chars().count() <= 3 && !markers::is_marked(cell)
    })
}

/// `Class 7B`, `Total: 28`, `28 pupils`, `Page 1` or `Playing today:`.
fn is_caption(row: &[String]) -> bool {
    let cells = Vec::from_iter(filled(row));
    let is_caption_word = |word: &str| is_one_of(CAPTIONS, word);
    match cells[..] {
        [first, ..] if first.ends_with(':') && !markers::is_marked(first) => true,
        [only] => match Vec::from_iter(only.split(' '))[..] {
            [first, ..] if is_caption_word(first) => true,
            ["Page" | "Página", number, ..] if number.starts_with(char::is_numeric) => true,
            [.., last] => is_one_of(CAPTION_ENDS, last),
            [] => false,
        },
        [first, ref rest @ ..] => is_caption_word(first) && !rest.concat().contains(char::is_alphabetic),
        [] => false,
    }
}

/// Whether the first row is unlike all the others, which are numbered or have a column of figures.
fn stands_apart(rows: &[Vec<String>]) -> bool {
    let Some((first, rest)) = rows.split_first() else { return false };
    if rest.len() < 3 {
        return false;
    }
    let is_marked = |row: &Vec<String>| filled(row).next().is_some_and(markers::is_marked);
    let is_figure = |cell: &String| cell.contains(char::is_numeric) && !cell.contains(char::is_alphabetic);
    let heads_figures = |(column, cell): (usize, &String)| {
        let figures_below = rest.iter().all(|row| row.get(column).is_some_and(is_figure));
        figures_below && !cell.is_empty() && !cell.contains(char::is_numeric)
    };
    let heads_numbered_rows = !is_marked(first) && rest.iter().all(is_marked);
    heads_numbered_rows || first.iter().enumerate().any(heads_figures)
}

/// Turns `Players: Ana` into `Ana`.
pub(super) fn without_label(cell: &str) -> &str {
    match cell.split_once(": ") {
        Some((label, rest)) if !label.is_empty() && !markers::is_marked(cell) => rest,
        _ => cell,
    }
}
