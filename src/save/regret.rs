//! `Bring back`. A regrettable change saves the text of every entry that it
//! replaces, and undoing it writes those texts again.

use serde_json_wasm::from_str;

use super::{Session, encode, format, key::Key, spelling::Spelled};
use crate::game::{ChangeError, Offer, Part};

impl Session {
    /// The entry that would undo these writes, if an offer is to be made.
    pub(super) fn undo_entry(&self, offer: Offer, writes: &[(Key, Option<String>)]) -> Option<String> {
        let Offer::Make(regret) = offer else { return None };
        let old = |key: Key| match key {
            // These two may never have been saved, or only in format 1.
            Key::Current(part @ (Part::Table | Part::Settings)) => {
                encode::entry(&self.game, part, self.legacy_table)
            }
            _ => self.outbox.get(key),
        };
        let entries =
            writes.iter().map(|&(key, _)| (key.short(), old(key).as_deref().map(swap_quotes))).collect();
        Some(encode::json(&format::Regret { version: encode::VERSION, undoes: Spelled(regret), entries }))
    }

    pub(super) fn bring_back(&mut self) -> Result<(), ChangeError> {
        self.refresh(&[]);
        let entries = self.read_regret().ok_or(ChangeError::NotNow)?;
        for (key, text) in entries {
            if let Some(key) = Key::from_short(&key) {
                self.outbox.put(key, text.as_deref().map(swap_quotes));
            }
        }
        // The copy goes last, unless the store needs its room.
        self.flush();
        self.outbox.put(Key::Regret, None);
        self.load();
        self.flush();
        Ok(())
    }

    /// Takes up the saved offer, and returns its entries.
    pub(super) fn read_regret(&mut self) -> Option<Vec<(String, Option<String>)>> {
        let stored = self.read(Key::Regret, |reader, text| {
            from_str(text).ok().filter(|stored: &format::Regret| stored.version.0 == reader.version)
        });
        self.game.regret = stored.as_ref().map(|stored| stored.undoes.0);
        Some(stored?.entries)
    }
}

/// Its own inverse. Entries inside a JSON string then need no escapes, so the
/// copy of a cleared record fits in the room that the record left.
fn swap_quotes(text: &str) -> String {
    let swap = |character| match character {
        '"' => '\'',
        '\'' => '"',
        other => other,
    };
    text.chars().map(swap).collect()
}
