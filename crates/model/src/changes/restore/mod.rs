//! Adding a backup to what is here. Only an event is ever replaced, by its own later copy. Doing it twice changes nothing.

mod events;
mod games;
mod people;
mod undo;

use std::collections::HashSet;

pub use people::Namesake;
pub use undo::{Restored, UndoRestore};

use super::naming::former_self;
use crate::{
    id::Id,
    people::{DisplayName, Person, Player},
    record::{Removal, Removed, TournamentResult, Trophy},
    save::{Backup, Change, ONLY, Puzzles, SaveError, Settings, Transaction},
};

/// Restores a backup. Apply it with [`Session::apply_whole`](crate::save::Session::apply_whole).
pub struct Restore<'a> {
    /// What to add.
    pub backup: &'a Backup,
    /// The [`Namesake`]s who are not the person here.
    pub apart: &'a [Person],
}

/// What a restore changes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// The results that the record lacks.
    pub results: usize,
    /// Those of them that were also played to another end, and so count a second time.
    pub won_twice: usize,
    /// The trophies that it lacks.
    pub trophies: usize,
    /// The solved puzzles that it lacks.
    pub puzzles: usize,
    /// The games under way that are added.
    pub games: usize,
    /// The events here that go on to where the backup has them.
    pub events: usize,
    /// Whether a league that was over is added, as an ended game.
    pub adds_ended_league: bool,
    /// Whether a result is left out, as its event went another way here.
    pub omits_overruled: bool,
    /// People who get another name: the present one, then the new.
    pub renames: Vec<(DisplayName, DisplayName)>,
    /// How many people here the backup knows to be the same as someone else.
    pub merges: usize,
    /// People in the backup who have the name of someone else here.
    pub namesakes: Vec<Namesake>,
    /// Whether the backup's settings apply.
    pub settings: bool,
    /// Whether the backup's game takes the empty board.
    pub takes_board: bool,
}

impl Summary {
    /// Whether the backup has nothing to add.
    pub fn is_empty(&self) -> bool {
        *self == Self { omits_overruled: self.omits_overruled, ..Self::default() }
    }
}

impl Change for Restore<'_> {
    type Output = Summary;
    type Error = SaveError;

    fn apply(self, tx: &mut Transaction) -> Result<Summary, SaveError> {
        let before = tx.data().clone();
        let (mut summary, mut done) = (Summary::default(), Restored::new(&before, tx.platform.now()));
        let present = people::present(tx);
        let left_behind = people::add(tx, self.backup, &present, &mut summary);
        let holder = |person: Person| {
            left_behind
                .iter()
                .find(|old| old.id == person)
                .map_or(person, |old| former_self(person, &old.name))
        };
        done.events = events::advance(tx, self.backup);
        summary.events = done.events.len();
        add_results(tx, self.backup, holder, &mut summary, &mut done);
        games::add(tx, self.backup, &before, &mut summary, &mut done);
        people::tell_apart(tx, &before, &present, self.apart, &mut summary);

        done.days = self
            .backup
            .puzzles
            .solved
            .iter()
            .copied()
            .filter(|&day| !before.puzzles.has_solved(day))
            .collect();
        summary.puzzles = done.days.len();
        if summary.puzzles > 0 {
            let mut puzzles = Puzzles::clone(&before.puzzles);
            done.days.iter().for_each(|&day| puzzles.solve(day));
            tx.put(ONLY, puzzles);
        }
        let settings = merged_settings(before.settings, self.backup.settings);
        summary.settings = settings != before.settings;
        if summary.settings {
            tx.put(ONLY, settings);
        }
        if !summary.is_empty() {
            done.finish(tx, &before);
        }
        Ok(summary)
    }
}

/// Choices that were made here stand.
fn merged_settings(ours: Settings, theirs: Settings) -> Settings {
    let Settings { language, guided, backed_up_at, .. } = ours;
    if ours != (Settings { language, guided, backed_up_at, ..Settings::default() }) {
        return ours;
    }
    Settings {
        language: language.or(theirs.language),
        guided: guided || theirs.guided,
        backed_up_at,
        ..theirs
    }
}

fn add_results(
    tx: &mut Transaction,
    backup: &Backup,
    holder: impl Fn(Person) -> Person,
    summary: &mut Summary,
    done: &mut Restored,
) {
    let record = tx.data().record.clone();
    let finished: HashSet<Id> = record.results().filter_map(|result| result.game).collect();
    let pairings = events::pairings_by_result(tx, backup);
    let overruled = events::overruled(tx, backup, &pairings);
    let mut revived = HashSet::new();
    for theirs in &backup.results {
        // A match of an event counts once, even if it was played alike on two devices.
        let twin = record.result(theirs.id).filter(|twin| pairings.contains_key(&twin.id));
        match twin.map_or_else(|| record.place_for(theirs), |twin| Ok(twin.id)) {
            _ if overruled.contains(&theirs.id) => {
                summary.omits_overruled = true;
                continue;
            }
            Ok(known) if record.is_removed(known) => _ = revived.insert(known),
            Ok(_) => continue,
            Err(id) => {
                let players = theirs
                    .players
                    .map(|each| each.person().map_or(each, |person| Player::Person(holder(person))));
                tx.put(id, TournamentResult { id, players, ..*theirs });
                backup.moves.get(&theirs.id).cloned().into_iter().for_each(|moves| tx.put(id, moves));
                done.results.push((id, theirs.at));
            }
        }
        summary.results += 1;
        summary.won_twice += usize::from(theirs.game.is_some_and(|game| finished.contains(&game)));
    }
    // An event has one winner: the one that is here.
    for &theirs in backup.trophies.iter().filter(|trophy| !overruled.contains(&trophy.id)) {
        if record.trophy(theirs.id).is_none() {
            tx.put(theirs.id, Trophy { winner: holder(theirs.winner), ..theirs });
            done.trophies.push((theirs.id, theirs.at));
        } else if record.is_removed(theirs.id) {
            revived.insert(theirs.id);
        } else {
            continue;
        }
        summary.trophies += 1;
    }
    for removal in record.removals().iter().filter(|removal| removal.of != Removed::Game) {
        let (back, rest): (Vec<Id>, Vec<Id>) = removal.ids.iter().partition(|id| revived.contains(id));
        match (back.is_empty(), rest.is_empty()) {
            (true, _) => continue,
            (false, true) => tx.delete::<Removal>(removal.id),
            (false, false) => tx.put(removal.id, Removal { ids: rest, ..*removal }),
        }
        done.revived.push(Removal { ids: back, ..*removal });
    }
}
