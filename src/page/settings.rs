//! What the `Settings` dialog shows.

use std::rc::Rc;

use model::{
    changes::restore::Restored,
    games::Controller,
    people::{DisplayName, Person},
    record::Record,
    save::{ONLY, Session, Settings},
};
use rules::Seat;

#[derive(PartialEq)]
pub struct SettingsView {
    pub settings: Settings,
    /// Each person at this screen, and whether they have the helper.
    pub helpers: Vec<(Person, DisplayName, bool)>,
    /// When the latest restore was made and how many results it added, while it can be undone.
    pub restored: Option<(u64, usize)>,
    /// What a backup would be added to.
    pub record: Rc<Record>,
}

impl SettingsView {
    pub fn of(session: &Session) -> Self {
        let data = session.data();
        let here = Seat::ALL.into_iter().filter(|&seat| data.game.mode.controller(seat) == Controller::Here);
        let restored = session
            .read::<Restored>(ONLY)
            .filter(|restored| restored.can_be_undone(session.platform().now()));
        Self {
            settings: data.settings,
            helpers: here
                .filter_map(|seat| Some((data.person(seat)?, data.name(seat), data.has_helper(seat))))
                .collect(),
            restored: restored.map(|restored| (restored.at, restored.result_count())),
            record: data.record.clone(),
        }
    }
}
