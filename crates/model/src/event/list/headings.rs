//! The words of headers, titles and totals. They confirm what a list's shape suggests, and say which part of a
//! name comes first.

use super::{
    markers,
    shape::{Shape, filled},
};

/// The most columns that are looked at for one part of a name.
const MOST_PARTS: usize = 4;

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

/// Its letters in lower case, less any remark in brackets.
fn key(text: &str) -> String {
    let text = text.split(['[', '(']).next().unwrap_or_default();
    text.to_lowercase().chars().filter(|each| each.is_alphabetic()).collect()
}

/// Whether a cell is one of these headings. `Player 1` is a person.
fn is_one_of(headings: &[&str], cell: &str) -> bool {
    !cell.contains(char::is_numeric) && headings.contains(&key(cell).as_str())
}

/// A family name can have numbered parts, as in `Apellido 2`.
fn is_family(cell: &str) -> bool {
    FAMILY.contains(&key(cell).as_str())
}

fn is_heading(cell: &str) -> bool {
    is_one_of(WHOLE, cell) || is_one_of(GIVEN, cell) || is_family(cell)
}

pub(super) fn is_numbered_player(cell: &str) -> bool {
    WHOLE.contains(&key(cell).as_str())
}

/// `Name` or `Students`, on a line of its own.
pub(super) fn is_heading_alone(row: &[String]) -> bool {
    filled(row).count() == 1 && filled(row).all(|cell| is_one_of(WHOLE, cell) || is_one_of(GIVEN, cell))
}

pub(super) fn is_header(row: &[String]) -> bool {
    name_columns(row, &|_| true).is_some()
}

/// `Child` is a heading, but `Tom, Child` is a person. Among people, it takes two headings to make a header.
pub(super) fn is_full_header(row: &[String]) -> bool {
    filled(row).filter(|cell| is_heading(cell)).count() > 1
}

/// The columns that a header gives for the name, the given name first.
pub(super) fn name_columns(header: &[String], could_be: &dyn Fn(usize) -> bool) -> Option<Vec<usize>> {
    let columns = |is_headed: fn(&str) -> bool| {
        Vec::from_iter(
            (0..header.len())
                .filter(|&at| is_headed(&header[at]))
                .take(MOST_PARTS)
                .filter(|&at| could_be(at)),
        )
    };
    let whole = columns(|cell| is_one_of(WHOLE, cell));
    let given = columns(|cell| is_one_of(GIVEN, cell));
    let family = columns(is_family);
    let mut chosen = vec![*given.first().or(whole.first())?];
    if family.is_empty() && !given.is_empty() {
        // Beside "First name", a column headed "Name" holds the family name.
        chosen.extend(whole.first());
    } else {
        chosen.extend(family);
    }
    Some(chosen)
}

/// `Class 7B`, `Total: 28`, `28 pupils`, `Page 1` or `Playing today:`.
pub(super) fn is_caption(row: &[String]) -> bool {
    let cells = Vec::from_iter(filled(row));
    let is_caption_word = |word: &str| is_one_of(CAPTIONS, word);
    match cells[..] {
        [first, ..] if first.ends_with(':') && !markers::is_marked(first) => true,
        [_, .., last] if last.ends_with(':') && !markers::is_marked(cells[0]) => true,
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

/// `Class 7B` could, but not a bare `Name` or `Girls`.
pub(super) fn could_be_title(line: &str) -> bool {
    line.contains(char::is_alphabetic)
        && !is_heading(line)
        && !is_one_of(CAPTIONS, line)
        && !is_one_of(CAPTION_ENDS, line)
}

/// `7B` or `Oak` could, but not a tick, a date or an address.
pub(super) fn could_be_class(cell: &str) -> bool {
    let is_code =
        cell.contains(char::is_numeric) && cell.contains(char::is_alphabetic) && cell.chars().count() <= 4;
    is_code || Shape::of(cell) != Shape::Data && cell.chars().count() > 1
}

/// Turns `Players: Ana` into `Ana`, and returns the label.
pub(super) fn take_label(cell: &mut String) -> Option<String> {
    let (label, rest) = cell.split_once(": ")?;
    if label.is_empty() || markers::is_marked(cell) {
        return None;
    }
    let label = label.to_owned();
    *cell = rest.to_owned();
    Some(label)
}
