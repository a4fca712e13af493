//! The changes that are no [`Change`](crate::game::Change). Each has its own way in, so
//! that a page can leave their code out of its first load.

use std::convert::Infallible;

use super::{Session, key::Key};
use crate::{
    game::{ChangeError, Edit, EntrantsError, JoinError, Part, Shared},
    people::{Person, TournamentResult},
    rules::Rules,
};

impl Session {
    /// Draws a cup among [`Game::entrants`](crate::game::Game::entrants) of a list, and seats
    /// its first pair. Like [`Change::Start`](crate::game::Change::Start), it ends what is under way.
    ///
    /// # Errors
    /// If the list makes no cup.
    pub fn start_cup(&mut self, rules: Rules, list: &str) -> Result<(), EntrantsError> {
        self.edit(|game, platform| game.start_cup(rules, list, platform))
    }

    /// Sends the leaver's opponent through the cup's present or next match, with no win in the record.
    ///
    /// # Errors
    /// If that match is not the leaver's.
    pub fn walkover(&mut self, leaver: Person) -> Result<(), ChangeError> {
        self.edit(|game, platform| game.walkover(leaver, platform))
    }

    /// Makes two people one, under the name of the first.
    ///
    /// # Errors
    /// If they cannot be one person.
    pub fn join(&mut self, kept: Person, other: Person) -> Result<(), JoinError> {
        self.edit(|game, platform| game.join(kept, other, platform))
    }

    /// Removes one result, and the cup that it won if it was a final.
    ///
    /// # Errors
    /// If it is gone already.
    pub fn remove_result(&mut self, finished: &TournamentResult) -> Result<(), ChangeError> {
        // Behind a borrowed table lies a saved one, which could enter the result again.
        let hiding = self.game.table.borrowed.then_some(Part::Table);
        self.edit(|game, platform| {
            let mut edit = game.remove_result(finished, platform).ok_or(ChangeError::NotNow)?;
            edit.parts.extend(hiding);
            Ok(edit)
        })
    }

    /// Forgets every result, cup, person and damaged entry. The tournament goes on, between new people.
    pub fn clear_record(&mut self) {
        self.sync(&[]);
        let mut game = self.draft(false);
        let edit = game.clear_record(&*self.platform);
        // The store's keys, as another tab may have saved what this one has not heard of.
        let mut removed = self.outbox.keys();
        removed.retain(|key| match key {
            Key::Current(Part::Table) | Key::Regret => false,
            Key::Current(part) | Key::Legacy(part) => !matches!(part, Part::Settings | Part::Puzzles),
            Key::Damaged(_) => true,
        });
        self.commit(game, edit, removed);
    }

    /// Notes that a day's puzzle was solved.
    pub fn solve_puzzle(&mut self, day: u32) {
        let Ok(()) = self.edit::<Infallible>(|game, _| {
            game.solve(day);
            Ok(Edit::of(vec![Part::Puzzles]))
        });
    }

    /// Seats a tournament that remote play has checked. The caller has just synced.
    pub(crate) fn adopt(&mut self, shared: Shared) {
        let mut game = self.game.clone();
        let edit = game.adopt(shared, &*self.platform);
        self.commit(game, edit, Vec::new());
    }
}
