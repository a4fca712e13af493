use super::{
    ChangeError,
    naming::{edit_profile, told_apart},
    removing::erase,
    require,
};
use crate::{
    id::Id,
    people::{Person, Profile},
    record::Removed,
    save::{Change, Key, Kind, ONLY, Puzzles, Transaction},
};

/// What can be done from a dialog or a screen of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Amendment {
    /// Makes two people one, under the name of the first.
    Merge(Person, Person),
    /// Makes this id a person of its own again, with the results that were entered under it.
    Unmerge(Person),
    /// Removes a result, and any trophy that it won. It can be brought back.
    RemoveResult(Id),
    /// Removes every result and trophy. They can be brought back.
    ClearRecord,
    /// Erases all that could be brought back, and all damaged text.
    ClearForGood,
    /// Erases what was removed too long ago.
    EraseExpired,
    /// Notes that a day's puzzle was solved.
    SolvePuzzle(u32),
}

impl Change for Amendment {
    type Output = ();
    type Error = ChangeError;

    fn apply(self, tx: &mut Transaction) -> Result<(), ChangeError> {
        let (record, now) = (tx.data().record.clone(), tx.platform.now());
        match self {
            Self::Merge(kept, other) => merge(tx, kept, other)?,
            Self::Unmerge(person) => unmerge(tx, person)?,
            Self::RemoveResult(id) => {
                require(record.result(id).is_some() && !record.is_removed(id))?;
                tx.remove(Removed::Result, vec![id]);
            }
            Self::ClearRecord => {
                let trophies = record.trophies().map(|trophy| trophy.id);
                let mut ids = Vec::from_iter(record.results().map(|result| result.id).chain(trophies));
                ids.sort_unstable();
                ids.dedup();
                require(!ids.is_empty())?;
                tx.remove(Removed::Record, ids);
            }
            Self::ClearForGood => {
                erase(tx, |_| true);
                for kind in [Kind::Damaged, Kind::DamagedGame, Kind::Restore] {
                    tx.ids(kind).into_iter().for_each(|id| tx.erase_key(Key(kind, id)));
                }
            }
            Self::EraseExpired => {
                require(record.removals().iter().any(|removal| removal.expires_at() <= now))?;
                erase(tx, |removal| removal.expires_at() <= now);
            }
            Self::SolvePuzzle(day) => {
                let mut puzzles: Puzzles = tx.read(ONLY).unwrap_or_default();
                puzzles.solve(day);
                tx.put(ONLY, puzzles);
            }
        }
        Ok(())
    }
}

pub(super) fn merge(tx: &mut Transaction, kept: Person, other: Person) -> Result<(), ChangeError> {
    let record = &tx.data().record;
    let [kept, other] = [kept, other].map(|person| record.people().resolve(person));
    require(kept != other && [kept, other].iter().all(|&person| record.people().get(person).is_some()))?;
    if record.have_met(kept, other) {
        return Err(ChangeError::HaveMet);
    }
    let is_seated = |person| {
        tx.data()
            .game
            .mode
            .players()
            .0
            .iter()
            .any(|each| each.person().map(|each| record.people().resolve(each)) == Some(person))
    };
    let share_a_game = |people: &Vec<Person>| people.contains(&kept) && people.contains(&other);
    if is_seated(kept) && is_seated(other) || tx.people_by_game().iter().any(share_a_game) {
        return Err(ChangeError::ShareAGame);
    }
    // Someone of this device stays so, or no typed name would mean them.
    let (kept, other) = if record.people().is_friend(kept) { (other, kept) } else { (kept, other) };
    edit_profile(tx, other, |profile| Profile { merged_into: Some(kept), ..profile });
    Ok(())
}

fn unmerge(tx: &mut Transaction, person: Person) -> Result<(), ChangeError> {
    let people = tx.data().record.people();
    let profile =
        people.get(person).filter(|profile| profile.merged_into.is_some()).ok_or(ChangeError::NotNow)?;
    let is_taken = !profile.is_friend && !people.named(&profile.name, tx.platform).is_empty();
    let name = if is_taken { told_apart(tx, &profile.name) } else { profile.name.clone() };
    edit_profile(tx, person, |profile| Profile { merged_into: None, name, ..profile });
    Ok(())
}
