use super::{SaveError, Store, encode, key::Key, outbox::Outbox};
use crate::{
    game::{Change, ChangeError, Edit, Game, Offer, Part},
    id::Id,
    platform::Platform,
};

/// One tab's [`Game`], kept in step with the store that all tabs share.
///
/// Every change reads the table afresh, applies to it, and is written before
/// it returns: what a player sees has been saved, or [`Session::trouble`] says
/// why not.
pub struct Session {
    pub(super) game: Game,
    pub(crate) platform: Box<dyn Platform>,
    pub(super) outbox: Outbox,
    pub(super) trouble: Option<SaveError>,
    pub(super) damaged: usize,
    /// The digest of format 1's table, as last read.
    pub(super) legacy_table: Option<Id>,
    /// The table was made up for want of a saved one.
    pub(super) unsaved_table: bool,
}

impl Session {
    /// Loads all that is sound. With no store, plays from memory.
    pub fn open(platform: Box<dyn Platform>, store: Option<Box<dyn Store>>) -> Self {
        let trouble = store.is_none().then_some(SaveError::Blocked);
        let (game, outbox) = (Game::new(&*platform), Outbox::new(store));
        let mut session =
            Self { game, platform, outbox, trouble, damaged: 0, legacy_table: None, unsaved_table: true };
        session.load();
        session.flush();
        session
    }

    /// The game as this tab knows it.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Why changes are not being saved, if they are not.
    pub fn trouble(&self) -> Option<SaveError> {
        self.trouble
    }

    /// How many damaged entries this session has found.
    pub fn damaged(&self) -> usize {
        self.damaged
    }

    /// Applies a change to the latest table, and saves it.
    ///
    /// # Errors
    /// If the change is denied. It has then changed nothing.
    pub fn apply(&mut self, change: Change) -> Result<(), ChangeError> {
        if change == Change::BringBack {
            return self.bring_back();
        }
        // An older tab makes these same changes to a table that it shares, so they do not part the two.
        let automatic = matches!(change, Change::Reply(..) | Change::NextRound(_));
        self.sync(&[]);
        let mut game = self.draft(automatic);
        let edit = game.apply(change, &*self.platform)?;
        self.commit(game, edit, Vec::new());
        Ok(())
    }

    /// Takes in the keys that other tabs have changed, and tries again to write
    /// whatever is waiting.
    pub fn sync(&mut self, keys: &[String]) {
        self.refresh(&keys.iter().filter_map(|key| Key::from_full(key)).collect::<Vec<_>>());
        self.flush();
    }

    /// Makes any other change in the way of [`Session::apply`].
    pub(crate) fn edit<E>(
        &mut self,
        change: impl FnOnce(&mut Game, &dyn Platform) -> Result<Edit, E>,
    ) -> Result<(), E> {
        self.sync(&[]);
        let mut game = self.draft(false);
        let edit = change(&mut game, &*self.platform)?;
        self.commit(game, edit, Vec::new());
        Ok(())
    }

    /// A copy of the game to change. If other tabs cannot follow, they may play the
    /// stored tournament to another end, so this one takes its own id.
    pub(super) fn draft(&self, automatic: bool) -> Game {
        let mut game = self.game.clone();
        if self.trouble == Some(SaveError::Full) || game.table.borrowed && !automatic {
            game.table.fork(&*self.platform);
        }
        game
    }

    /// Makes a changed draft the game, and saves it. The keys in `removed` go too.
    pub(super) fn commit(&mut self, mut game: Game, edit: Edit, removed: Vec<Key>) {
        let mut entries = self.entries(&mut game, edit.parts);
        entries.extend(removed.into_iter().map(|key| (key, None)));
        let undo = self.undo_entry(edit.offer, &entries);
        for (key, text) in entries {
            self.outbox.put(key, text);
        }
        self.settle(game, edit.offer, undo);
    }

    /// What the store must be told of some changed parts.
    pub(super) fn entries(&self, game: &mut Game, mut parts: Vec<Part>) -> Vec<(Key, Option<String>)> {
        if !parts.contains(&Part::Table) {
            // The draft's own id matters only once its table is saved.
            (game.table.id, game.table.borrowed) = (self.game.table.id, self.game.table.borrowed);
            if self.unsaved_table && parts.iter().any(|part| matches!(part, Part::Card(_))) {
                parts.insert(0, Part::Table);
            }
        }
        let mut entries = Vec::new();
        for part in parts {
            let text = encode::entry(game, part, self.legacy_table);
            if let (Part::Result(_), None) = (part, &text) {
                entries.push((Key::Legacy(part), None));
            }
            entries.push((Key::Current(part), text));
        }
        entries
    }

    /// Takes up a game whose entries have been queued or written.
    pub(super) fn settle(&mut self, game: Game, offer: Offer, undo: Option<String>) {
        self.unsaved_table = self.unsaved_table && self.outbox.get(Key::TABLE).is_none();
        self.game = game;
        if offer != Offer::Keep {
            // The old offer goes before anything is written, and a new one after everything.
            self.game.regret = None;
            self.outbox.put(Key::Regret, None);
            self.flush();
        }
        if let Offer::Make(regret) = offer {
            self.game.regret = Some(regret);
            self.outbox.put(Key::Regret, undo);
        }
        self.flush();
    }

    /// Queues parts of the game as it stands.
    pub(super) fn save(&mut self, parts: Vec<Part>) {
        for part in parts {
            self.outbox.put(Key::Current(part), encode::entry(&self.game, part, self.legacy_table));
        }
    }

    pub(super) fn flush(&mut self) {
        if self.outbox.has_store() && self.trouble != Some(SaveError::Newer) {
            self.trouble = (!self.outbox.flush()).then_some(SaveError::Full);
        }
    }
}
