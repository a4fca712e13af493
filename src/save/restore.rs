//! Merging a backup into the game: all of it, or none.

use super::{Backup, SaveError, Session};
use crate::game::{Namesake, Offer, Preview, Regret};

impl Session {
    /// What [`Session::restore_backup`] would change.
    pub fn preview(&self, backup: &Backup) -> Preview {
        self.game.clone().merge(&backup.0, &*self.platform).1
    }

    /// Merges a backup into the game, and says what changed. Doing so twice changes nothing.
    /// Each of its namesakes for which `same` holds becomes one person with the one here.
    ///
    /// # Errors
    /// If it cannot all be saved. Nothing has changed then.
    pub fn restore_backup(
        &mut self,
        backup: &Backup,
        same: impl Fn(&Namesake) -> bool,
    ) -> Result<Preview, SaveError> {
        self.sync(&[]);
        self.trouble.map_or(Ok(()), Err)?;
        let mut game = self.game.clone();
        let (mut parts, preview) = game.merge(&backup.0, &*self.platform);
        parts
            .extend(game.join_namesakes(preview.namesakes.iter().filter(|each| same(each)), &*self.platform));

        let entries = self.entries(&mut game, parts);
        let offer = if preview.is_empty() { Offer::Keep } else { Offer::Make(Regret::Restore) };
        let undo = self.undo_entry(offer, &entries);
        if !self.outbox.write_all(&entries) {
            return Err(SaveError::Full);
        }
        self.settle(game, offer, undo);
        // What arrived and was not saved, such as the people of a table that was not taken, is let go.
        self.load();
        Ok(preview)
    }
}
