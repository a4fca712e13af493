//! The `Settings` dialog.

mod components;
mod hooks;

use model::{
    games::Controller,
    people::{DisplayName, Person},
    save::Session,
    settings::Settings,
};
use rules::Seat;

pub use self::components::SettingsDialog;

#[derive(PartialEq)]
pub struct SettingsView {
    pub settings: Settings,
    /// Each person at this screen, and whether they have the helper.
    pub helpers: Vec<(Person, DisplayName, bool)>,
}

impl SettingsView {
    pub fn of(session: &Session) -> Self {
        let data = session.data();
        let here = Seat::ALL.into_iter().filter(|&seat| data.game.mode.controller(seat) == Controller::Here);

        Self {
            settings: data.settings,
            helpers: here
                .filter_map(|seat| Some((data.person(seat)?, data.name(seat), data.has_helper(seat))))
                .collect(),
        }
    }
}
