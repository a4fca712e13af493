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
    let (whole, given, family) = (columns(WHOLE), columns(GIVEN), columns(FAMILY));
    // Beside a part of a name, "Name" is the other part.
    let rest =
        if family.is_empty() && !given.is_empty() { whole.first().map(std::slice::from_ref) } else { None };
    let first = given.first().or(whole.first())?;
    Some([&[*first], rest.unwrap_or(&family)].concat())
}

/// Takes these rows out. Returns the header, and the text of each row that went.
pub(super) fn take(rows: &mut Vec<Vec<String>>) -> (Option<Vec<String>>, Vec<String>) {
    // Under rows like itself, `Tom` and `Child` are a person.
    let is_header = |&at: &usize| {
        let (row, width) = (&rows[at], filled(&rows[at]).count());
        let is_under_its_like = width > 1 && rows[..at].iter().any(|above| filled(above).count() == width);
        name_columns(row).is_some_and(|columns| {
            !is_under_its_like || columns.len() > 1 || rows[..at].iter().all(|above| is_caption(above))
        })
    };
    let labelled = (0..rows.len().min(TOP)).find(is_header);
    let header = labelled.map(|at| rows[at].clone());
    let top = labelled.map_or_else(|| usize::from(stands_apart(rows)), |at| at + 1);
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
    let Some((first, rest)) = rows.split_first().filter(|(_, rest)| rest.len() >= 3) else { return false };
    let is_marked = |row: &Vec<String>| filled(row).next().is_some_and(markers::is_marked);
    let is_figure = |cell: &String| cell.contains(char::is_numeric) && !cell.contains(char::is_alphabetic);
    let heads_figures = |(column, cell): (usize, &String)| {
        let figures_below = rest.iter().all(|row| row.get(column).is_some_and(is_figure));
        figures_below && !cell.is_empty() && !cell.contains(char::is_numeric)
    };
    !is_marked(first) && rest.iter().all(is_marked) || first.iter().enumerate().any(heads_figures)
}

/// `Ana`, of `Players: Ana`.
pub(super) fn without_label(cell: &str) -> &str {
    cell.split_once(": ")
        .filter(|(label, _)| !markers::is_marked(cell) && !label.is_empty())
        .map_or(cell, |parts| parts.1)
}
