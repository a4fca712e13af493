//! The rename form.

use model::{
    changes::Action,
    games::Mode,
    people::{NameError, Person},
};
use rules::Seat;

use super::{Effect, TableState};

/// The form is for a person, not a seat: it closes if they leave the seat meanwhile.
#[derive(Clone, Copy, PartialEq)]
pub struct Renaming {
    pub seat: Seat,
    person: Person,
    pub error: Option<NameError>,
}

pub(super) fn begin(table: &mut TableState, seat: Seat) {
    table.renaming = table.data().person(seat).map(|person| Renaming { seat, person, error: None });
}

pub(super) fn finish(table: &TableState, action: fn(Person, String) -> Action, name: String) -> Vec<Effect> {
    match table.renaming {
        Some(renaming) => vec![Effect::Apply(action(renaming.person, name))],
        None => Vec::new(),
    }
}

/// Whether another name in this seat could mean someone else, because its person has played or is playing.
pub fn offers_someone_else(table: &TableState, seat: Seat) -> bool {
    let data = table.data();
    match table.game().mode {
        Mode::Together(_) | Mode::Computer { .. } | Mode::Event(_) => {
            data.person(seat).is_some_and(|person| data.has_past(person))
        }
        Mode::Friend(_) => false,
    }
}

pub(super) fn drop_if_stale(table: &mut TableState) {
    table.renaming = table.renaming.filter(|form| table.data().person(form.seat) == Some(form.person));
}
