//! The rename form.

use bee_and_sunflower::{
    game::Change,
    people::{NameError, Person},
    rules::Seat,
};

use super::{Effect, Page};

/// The form is for a person, not a seat: it closes if they leave the seat meanwhile.
#[derive(Clone, Copy, PartialEq)]
pub struct Renaming {
    pub seat: Seat,
    person: Person,
    pub error: Option<NameError>,
}

impl Page {
    pub(super) fn begin_renaming(&mut self, seat: Seat) {
        self.renaming = self.game().occupant(seat).map(|person| Renaming { seat, person, error: None });
    }

    pub(super) fn finish_renaming(&self, change: fn(Person, String) -> Change, name: String) -> Vec<Effect> {
        self.renaming.map(|renaming| Effect::Apply(change(renaming.person, name))).into_iter().collect()
    }

    pub(super) fn drop_stale_renaming(&mut self) {
        self.renaming = self.renaming.filter(|form| self.game().occupant(form.seat) == Some(form.person));
    }
}
