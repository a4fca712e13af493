use super::{
    AppData, Change, Entry, Key, SaveError, Store, Transaction, entry::decode, load::Loader, migrate,
    outbox::Outbox, reach::Reach,
};
use crate::{
    games::Game,
    id::Id,
    platform::Platform,
    tournament::{Moves, Tournament},
};

/// One tab's [`AppData`], kept in step with the store that all tabs share.
///
/// Every change reads the game on the board afresh, applies to it, and is written before it returns:
/// what a player sees has been saved, or [`Session::error`] says why not.
pub struct Session {
    platform: Box<dyn Platform>,
    outbox: Outbox,
    data: AppData,
    error: Option<SaveError>,
    damaged: usize,
    reach: Reach,
    is_incomplete: bool,
    /// The stored text of the game on the board, which spares replaying it before each change.
    /// `None` while that game is only in memory, as on a first visit.
    game_text: Option<String>,
}

impl Session {
    /// Loads all that is sound, and migrates any earlier format. With no store, plays from memory.
    pub fn open(platform: Box<dyn Platform>, store: Option<Box<dyn Store>>) -> Self {
        let mut session = Self::open_basic(platform, store);
        session.complete();
        session
    }

    /// The first half of [`Session::open`], which takes little code. It reads only what plain play needs,
    /// and the rest waits for [`Session::complete`].
    pub fn open_basic(platform: Box<dyn Platform>, store: Option<Box<dyn Store>>) -> Self {
        let error = store.is_none().then_some(SaveError::Blocked);
        let (data, outbox) = (AppData::new(&*platform), Outbox::new(store));
        let mut session = Self {
            platform,
            outbox,
            data,
            error,
            damaged: 0,
            reach: Reach::BASIC,
            is_incomplete: false,
            game_text: None,
        };
        session.reload();
        session
    }

    /// The second half.
    pub fn complete(&mut self) {
        self.reach = Reach::FULL;
        if self.is_incomplete {
            self.reload();
            if self.is_incomplete && self.error != Some(SaveError::Newer) {
                self.load(migrate::store);
                self.reload();
            }
        } else {
            let keys = self.outbox.keys();
            self.load(|loader| {
                keys.iter().filter_map(|key| Key::parse(key)).for_each(|key| loader.enter_extra(key))
            });
        }
        self.is_incomplete = false;
    }

    /// The data as this tab knows it.
    pub fn data(&self) -> &AppData {
        &self.data
    }

    /// The clock, entropy and Unicode tables.
    pub fn platform(&self) -> &dyn Platform {
        &*self.platform
    }

    /// Why changes are not being saved, if they are not.
    pub fn error(&self) -> Option<SaveError> {
        self.error
    }

    /// How many damaged entries this session has found.
    pub fn damaged(&self) -> usize {
        self.damaged
    }

    /// Whether the data leaves out something that waits for [`Session::complete`].
    pub fn is_incomplete(&self) -> bool {
        self.is_incomplete
    }

    /// An entry that is not held in memory, unless it is missing or damaged.
    pub fn read<T: Entry>(&self, id: Id) -> Option<T> {
        decode(id, &self.outbox.get(&Key(T::KIND, id).to_string())?, self.reach)
    }

    /// The tournament behind a result, if its moves were kept.
    pub fn moves(&self, result: Id) -> Option<Tournament> {
        self.read::<Moves>(result)?.replay()
    }

    /// Reads the games that are set aside, which opening does not, and deals with any that is damaged.
    pub fn check_games(&mut self) {
        self.load(|loader| {
            for id in Vec::from_iter(loader.tx.data.set_aside()) {
                // A page that died while it switched games can leave a finished one behind.
                if let Some(game) = loader.game(id).filter(|game| !game.is_under_way()) {
                    loader.tx.retire(&game);
                }
            }
        });
    }

    /// Applies a change to the latest data, and saves it.
    ///
    /// # Errors
    /// If the change is refused. It has then changed nothing.
    pub fn apply<C: Change>(&mut self, change: C) -> Result<C::Output, C::Error> {
        self.sync(&[]);
        let mut tx = self.begin();
        let output = change.apply(&mut tx)?;
        self.commit(self.finish(tx));
        Ok(output)
    }

    /// As [`Session::apply`], for a change that must not wait in memory.
    ///
    /// # Errors
    /// Also if it cannot all be saved.
    pub fn apply_whole<C: Change<Error = SaveError>>(&mut self, change: C) -> Result<C::Output, SaveError> {
        self.sync(&[]);
        self.error.map_or(Ok(()), Err)?;
        let mut tx = self.begin();
        let output = change.apply(&mut tx)?;
        let draft = self.finish(tx);
        self.outbox.write_all(&draft.writes).then_some(()).ok_or(SaveError::Full)?;
        self.commit(Draft { writes: Vec::new(), ..draft });
        Ok(output)
    }

    /// What a change would report. Nothing changes.
    ///
    /// # Errors
    /// If it would be refused.
    pub fn preview<C: Change>(&self, change: C) -> Result<C::Output, C::Error> {
        change.apply(&mut self.begin())
    }

    /// Takes in the keys that other tabs have changed, and tries again to write whatever is waiting.
    /// Another tab's change replaces one that waits here for the same key.
    pub fn sync(&mut self, keys: &[String]) {
        keys.iter().for_each(|key| self.outbox.withdraw(key));
        let (known, was_unsaved) = (self.game_text.take(), self.data.game_ids().is_empty());
        self.game_text = self.load(|loader| {
            loader.entries(keys);
            loader.board(known)
        });
        if was_unsaved && self.game_text.is_some() {
            // Another tab moved first, so the two people whom this one made up are let go.
            self.reload();
        }
    }

    /// Builds the data anew from every entry.
    pub fn reload(&mut self) {
        let keys = self.outbox.keys();
        self.is_incomplete = keys.iter().any(|key| migrate::is_old(key));
        self.data = AppData::new(&*self.platform);
        self.game_text = self.load(|loader| {
            loader.entries(&keys);
            let text = loader.board(None);
            if text.is_none() {
                loader.make_board();
            }
            text
        });
    }

    /// Reads from the store, and saves what reading has set aside or mended.
    fn load<T>(&mut self, read: impl FnOnce(&mut Loader) -> T) -> T {
        let mut loader = Loader {
            tx: self.begin(),
            damaged: Vec::new(),
            is_newer: false,
            is_incomplete: false,
            already_reported: 0,
        };
        let value = read(&mut loader);
        let Loader { tx, damaged, is_newer, is_incomplete, already_reported } = loader;
        let draft = tx.into();
        self.is_incomplete |= is_incomplete;
        if is_newer {
            self.error = Some(SaveError::Newer);
        }
        let damaged = if self.error == Some(SaveError::Newer) { Vec::new() } else { damaged };
        self.damaged += damaged.len().saturating_sub(already_reported);
        // What was salvaged takes a damaged entry's key, or in a migration is saved before that goes.
        let (after, before): (Vec<_>, Vec<_>) =
            damaged.into_iter().partition(|(key, ..)| migrate::is_old(key));
        before.into_iter().for_each(|(key, aside, text)| self.outbox.rename(key, aside.to_string(), text));
        self.commit(draft);
        after.into_iter().for_each(|(key, aside, text)| self.outbox.rename(key, aside.to_string(), text));
        self.flush();
        value
    }

    pub(super) fn begin(&self) -> Transaction<'_> {
        let (platform, data) = (&*self.platform, self.data.clone());
        Transaction {
            platform,
            data,
            outbox: &self.outbox,
            reach: self.reach,
            writes: Vec::new(),
            erased: Vec::new(),
        }
    }

    /// A game that was only in memory is saved with the first change, and its people before it.
    fn finish(&self, mut tx: Transaction) -> Draft {
        if self.game_text.is_none() && !tx.writes.is_empty() {
            let (writes, data) = (std::mem::take(&mut tx.writes), tx.data.clone());
            let seated = data.game.mode.players().0.into_iter().filter_map(|player| player.person());
            for profile in
                seated.chain(data.current.people.0).filter_map(|person| data.record.people().get(person))
            {
                tx.put(profile.id.0, profile.clone());
            }
            tx.writes.extend(writes);
            tx.switch_to(Game::clone(&data.game));
        }
        tx.into()
    }

    fn commit(&mut self, Draft { data, writes, erased }: Draft) {
        let is_newer = self.error == Some(SaveError::Newer);
        let board = Key(Game::KIND, data.game.id).to_string();
        for key in erased {
            if is_newer { self.outbox.put((key, None)) } else { self.outbox.erase(&key) }
        }
        for write in writes {
            if write.0 == board {
                self.game_text.clone_from(&write.1);
            }
            self.outbox.put(write);
        }
        self.data = data;
        self.flush();
    }

    fn flush(&mut self) {
        if matches!(self.error, None | Some(SaveError::Full)) {
            self.error = (!self.outbox.flush()).then_some(SaveError::Full);
        }
    }
}

/// A finished transaction, which no longer borrows the session.
struct Draft {
    data: AppData,
    writes: Vec<super::outbox::Write>,
    erased: Vec<String>,
}

impl From<Transaction<'_>> for Draft {
    fn from(Transaction { data, writes, erased, .. }: Transaction) -> Self {
        Self { data, writes, erased }
    }
}
