//! Every screen and dialog. The tests in `all_screens` visit each.

mod coach;
mod event;
mod friend;
mod record;
mod table;

use serde_json::Value;

use crate::Page;

/// Names of up to 20 letters, which show whole and with no word split at every size.
pub const REAL_NAMES: [&str; 2] = ["Grandma Josephine", "Mohammed Abdulrahman"];

/// Something that a player can be looking at, and the way there.
#[derive(Clone, Copy)]
pub struct TourScreen {
    pub name: &'static str,
    /// What is stored before the page opens.
    pub store: fn() -> Value,
    /// What is done then. It ends by waiting for the screen.
    pub steps: fn(&Page),
}

/// Those whose names hold `SCREENS`, if that is set.
pub fn screens() -> Vec<TourScreen> {
    let filter = std::env::var("SCREENS").unwrap_or_default();
    let all = [table::SCREENS, record::SCREENS, event::SCREENS, coach::SCREENS, friend::SCREENS].concat();
    let chosen = Vec::from_iter(
        all.into_iter().filter(|screen| filter.split(',').any(|word| screen.name.contains(word))),
    );
    assert!(!chosen.is_empty(), "no screen is called {filter}");
    chosen
}

impl TourScreen {
    pub fn show(&self, page: &Page) {
        self.show_by(page, || page.visit(""));
    }

    /// In a frame, which unlike a window can be made as small as a phone.
    pub fn show_in_frame(&self, page: &Page, size: (u32, u32)) {
        self.show_by(page, || {
            page.enter_frame(size, "");
            page.await_game();
        });
    }

    fn show_by(&self, page: &Page, open: impl Fn()) {
        page.go("blank.html");
        // The journal goes too, or a store that is laid a second time would look as if it had lost writes.
        page.js("localStorage.clear(), sessionStorage.clear(), await new Promise((done) => indexedDB.deleteDatabase('bee-and-sunflower').onsuccess = done), 0");
        page.lay_store(&(self.store)());
        open();
        (self.steps)(page);
    }
}
