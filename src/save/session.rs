use super::{
    Store, Trouble,
    decode::{self, Reader},
    key,
    outbox::Outbox,
};
use crate::{
    game::{Action, Game, Part, Refusal},
    host::Host,
};

/// One tab's [`Game`], kept in step with the store that all tabs share.
///
/// Every action reads the table afresh, applies to it, and is written before
/// it returns: what a player sees has been saved, or [`Session::trouble`] says
/// why not.
pub struct Session {
    pub(super) game: Game,
    pub(super) host: Box<dyn Host>,
    pub(super) store: Option<Box<dyn Store>>,
    pub(super) outbox: Outbox,
    trouble: Option<Trouble>,
    damaged: usize,
}

impl Session {
    /// Loads all that is sound. With no store, plays from memory.
    pub fn open(host: Box<dyn Host>, store: Option<Box<dyn Store>>) -> Self {
        let keys = store.as_ref().map_or_else(Vec::new, |store| store.keys());
        let trouble = store.is_none().then_some(Trouble::Blocked);
        let game = Game::new(&*host);
        let blank = game.table.id;
        let mut session = Self { game, host, store, outbox: Outbox::default(), trouble, damaged: 0 };
        session.read(&keys, true);
        if session.game.table.id == blank {
            session.game.seat_latest_players(&*session.host);
        }
        session.flush();
        session
    }

    /// The game as this tab knows it.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Why changes are not being saved, if they are not.
    pub fn trouble(&self) -> Option<Trouble> {
        self.trouble
    }

    /// How many damaged entries this session has found.
    pub fn damaged(&self) -> usize {
        self.damaged
    }

    /// Applies an action to the latest table, and saves the change.
    ///
    /// # Errors
    /// If the action is refused. It has then changed nothing.
    pub fn act(&mut self, action: Action) -> Result<(), Refusal> {
        self.read(&[], false);
        if self.trouble == Some(Trouble::Full) {
            // Other tabs cannot follow, and may play the stored tournament to another end.
            self.game.table.fork(&*self.host);
        }
        let verdict = self.game.apply(action, &*self.host).map(|changed| self.outbox.add(changed));
        self.flush();
        verdict
    }

    /// Takes in the keys that other tabs have changed, and tries again to write
    /// whatever is waiting.
    pub fn sync(&mut self, keys: &[String]) {
        self.read(keys, false);
        self.flush();
    }

    /// Reads the table, the settings and the given keys.
    fn read(&mut self, keys: &[String], opening: bool) {
        let new_table = self.read_part(Part::Table, &key::of(Part::Table), opening);
        self.read_part(Part::Settings, &key::of(Part::Settings), opening);
        for key in keys {
            if let Some(part @ (Part::Result(_) | Part::Name(_))) = key::part(key) {
                self.read_part(part, key, opening);
            }
        }
        if new_table {
            // The tab that wrote a champion may have died before writing the result.
            self.outbox.add(self.game.file_result().into_iter().collect());
        }
        if new_table || !keys.is_empty() {
            if self.game.has_outlived(&self.game.table) {
                self.game.start_over(&*self.host);
            }
            self.game.recount();
        }
    }

    /// Returns whether the game has changed.
    fn read_part(&mut self, part: Part, key: &str, opening: bool) -> bool {
        let text = self.store.as_ref().and_then(|store| store.get(key));
        if !self.outbox.observe(part, text.as_deref()) {
            return false;
        }
        let Some(text) = text else {
            let Part::Result(id) = part else { return false };
            self.game.record_mut().remove(id);
            return true;
        };
        let mut reader = Reader { game: &mut self.game, host: &*self.host };
        if reader.entry(part, &text).is_some() {
            self.outbox.withdraw(part);
            return true;
        }
        if decode::is_newer(&text) {
            self.trouble = Some(Trouble::Newer);
            return false;
        }
        // What is in memory replaces the damaged entry; on opening, that is what could be salvaged.
        let salvaged = opening && part == Part::Table && reader.salvage_table(&text).is_some();
        self.damaged += 1;
        self.outbox.set_aside(part, text);
        if salvaged || !opening && self.game.has(part) {
            self.outbox.add(vec![part]);
        }
        salvaged
    }

    fn flush(&mut self) {
        if let Some(store) = self.store.as_deref().filter(|_| self.trouble != Some(Trouble::Newer)) {
            self.trouble = self.outbox.flush(&self.game, store).is_none().then_some(Trouble::Full);
        }
    }
}
