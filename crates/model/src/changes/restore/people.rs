//! The backup's people: who is new, who has been renamed or merged, and who may be someone here.

use std::collections::{BTreeMap, HashSet};

use super::Summary;
use crate::{
    changes::{
        amendment::merge,
        naming::{edit_profile, former_self, told_apart},
        removing::mentioned,
    },
    people::{DisplayName, Person, Player, Profile, likeness},
    save::{AppData, Backup, Transaction},
};

/// Someone in a backup who has the name of someone here, and has never played them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Namesake {
    /// The one in the backup.
    pub person: Person,
    /// The name, as it is spelled here.
    pub name: DisplayName,
    /// The wins of the one here.
    pub wins_here: u32,
    /// The wins of the one in the backup.
    pub wins_there: u32,
}

/// Everyone whom a player could tell is here. Waiting for a seat does not count.
pub(super) fn present(tx: &Transaction) -> HashSet<Person> {
    let (record, in_games) = (&tx.data().record, tx.people_by_game().concat());
    let mut people = mentioned(tx);
    for person in tx.data().current.people.0.map(|person| record.people().resolve(person)) {
        let has_played =
            record.all_results().any(|result| record.seat_in(result, Player::Person(person)).is_some());
        if !has_played && !record.has_played(person) && !in_games.contains(&person) {
            people.remove(&person);
        }
    }
    people
}

/// Takes new people, later names and merges. Returns those whose ids have passed to someone else here.
pub(super) fn add(
    tx: &mut Transaction,
    backup: &Backup,
    present: &HashSet<Person>,
    summary: &mut Summary,
) -> Vec<Profile> {
    let (record, mut left_behind) = (tx.data().record.clone(), Vec::new());
    for theirs in &backup.people {
        let is_other_name = |ours: &Profile| {
            likeness(ours.name.as_str(), tx.platform) != likeness(theirs.name.as_str(), tx.platform)
        };
        match (record.people().get(theirs.id), record.people().profile(theirs.id)) {
            (Some(ours), _) if ours.clears > theirs.clears && is_other_name(ours) => {
                let former = former_self(theirs.id, &theirs.name);
                if record.people().get(former).is_none() {
                    tx.put(former.0, Profile::new(former, theirs.name.clone()));
                }
                left_behind.push(theirs.clone());
            }
            (Some(own), Some(ours))
                if theirs.named_at > own.named_at.max(ours.named_at) && theirs.merged_into.is_none() =>
            {
                if ours.name != theirs.name {
                    summary.renames.push((ours.name.display(), theirs.name.display()));
                    tx.put(
                        ours.id.0,
                        Profile { name: theirs.name.clone(), named_at: theirs.named_at, ..ours.clone() },
                    );
                }
            }
            (Some(_), _) => {}
            (None, _) => tx.put(theirs.id.0, Profile { merged_into: None, ..theirs.clone() }),
        }
    }
    for (theirs, kept) in backup.people.iter().filter_map(|theirs| Some((theirs.id, theirs.merged_into?))) {
        let is_news = [kept, theirs].iter().all(|&person| present.contains(&record.people().resolve(person)));
        summary.merges += usize::from(merge(tx, kept, theirs).is_ok() && is_news);
    }
    left_behind
}

/// Sees that the restore leaves no two people with one name, and nobody who has played themselves.
pub(super) fn tell_apart(
    tx: &mut Transaction,
    before: &AppData,
    was_present: &HashSet<Person>,
    apart: &[Person],
    summary: &mut Summary,
) {
    part_opponents(tx);
    let (record, present) = (tx.data().record.clone(), present(tx));
    let mut by_name: BTreeMap<String, Vec<&Profile>> = BTreeMap::new();
    for profile in record.people().all().filter(|each| !each.is_friend && each.merged_into.is_none()) {
        by_name.entry(likeness(profile.name.as_str(), tx.platform)).or_default().push(profile);
    }
    let is_unchanged = |profile: &Profile| before.record.people().get(profile.id) == Some(profile);
    for mut bearers in by_name.into_values().filter(|bearers| !bearers.iter().all(|each| is_unchanged(each)))
    {
        bearers.sort_by_key(|each| {
            (!present.contains(&each.id), !is_unchanged(each), !was_present.contains(&each.id), each.id)
        });
        let [first, others @ ..] = bearers.as_slice() else { continue };
        for other in others.iter().filter(|each| !is_unchanged(each) || !present.contains(&each.id)) {
            let wins = |profile: &Profile| record.tally(Player::Person(profile.id)).won;
            let is_asked = present.contains(&other.id);
            let is_apart = is_asked && apart.contains(&other.id);
            // Two of one name in the backup itself were kept apart there.
            let may_merge = !is_asked || was_present.contains(&first.id);
            let is_merged = may_merge && !is_apart && merge(tx, first.id, other.id).is_ok();
            if is_apart || is_asked && is_merged {
                let (wins_here, wins_there) = (wins(first), wins(other));
                summary.namesakes.push(Namesake {
                    person: other.id,
                    name: first.name.display(),
                    wins_here,
                    wins_there,
                });
            }
            if !is_merged {
                let name = told_apart(tx, &other.name);
                summary.renames.push((other.name.display(), name.display()));
                edit_profile(tx, other.id, |profile| Profile { name, ..profile });
            }
        }
    }
}

/// A result between two ids shows that they are two people, whatever merge said otherwise.
fn part_opponents(tx: &mut Transaction) {
    let record = tx.data().record.clone();
    for result in record.all_results() {
        for person in result.players.0.into_iter().filter_map(Player::person) {
            let now = &tx.data().record;
            let [bee, sunflower] = now.players(result).0;
            if bee == sunflower && now.people().resolve(person) != person {
                edit_profile(tx, person, |profile| Profile { merged_into: None, ..profile });
            }
        }
    }
}
