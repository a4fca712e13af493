//! What people are called, and whom a typed name means.

use rules::Seat;

use super::ChangeError;
use crate::{
    id::Id,
    people::{Name, NameError, Person, Player, Profile, likeness},
    platform::Platform,
    record::{Record, Removed, TournamentResult, Trophy},
    save::Transaction,
};

/// Whom a typed name means. Among look-alikes the exact spelling decides, then `likely`, then a record.
pub fn find_person(record: &Record, name: &Name, likely: Person, platform: &dyn Platform) -> Option<Person> {
    let people = record.people();
    let bearers = people.named(name, platform);
    // Counting the record is only worth it when there is a choice.
    let is_choice = bearers.len() > 1;
    bearers.into_iter().max_by_key(|&person| {
        let is_exact = people.get(person).is_some_and(|profile| profile.name == *name);
        (is_exact, person == people.resolve(likely), is_choice && record.has_played(person), person)
    })
}

/// As [`find_person`], or else someone new.
pub fn person_named(tx: &mut Transaction, name: Name, likely: Person) -> Person {
    find_person(&tx.data().record, &name, likely, tx.platform).unwrap_or_else(|| add_person(tx, name))
}

pub(super) fn add_person(tx: &mut Transaction, name: Name) -> Person {
    let id = Id::new(tx.platform);
    tx.put(id, Profile::new(Person(id), name));
    Person(id)
}

/// Changes the profile of exactly this id.
pub(super) fn edit_profile(tx: &mut Transaction, person: Person, edit: impl FnOnce(Profile) -> Profile) {
    let profile = tx.data().record.people().get(person).cloned();
    tx.put(person.0, edit(profile.unwrap_or_else(|| Profile::new(person, Name::numbered(0)))));
}

pub(super) fn rename_as_typed(tx: &mut Transaction, person: Person, text: &str) -> Result<(), ChangeError> {
    let person = tx.data().record.people().resolve(person);
    let seat = Seat::ALL.into_iter().find(|&seat| tx.data().person(seat) == Some(person));
    let renamed = Name::typed(text, tx.platform).and_then(|name| rename(tx, person, name));
    renamed.map_err(|error| ChangeError::Name(seat.unwrap_or(Seat::Bee), error))
}

pub(super) fn rename(tx: &mut Transaction, person: Person, name: Name) -> Result<(), NameError> {
    let (record, now) = (tx.data().record.clone(), tx.platform.now());
    let old = record.people().get(person);
    if let Some(old) =
        old.filter(|old| likeness(old.name.as_str(), tx.platform) != likeness(name.as_str(), tx.platform))
    {
        leave_cleared_past(tx, old);
    }
    for bearer in record.people().named(&name, tx.platform).into_iter().filter(|&bearer| bearer != person) {
        if Seat::ALL.into_iter().any(|seat| tx.data().person(seat) == Some(bearer)) {
            return Err(NameError::AtTable);
        }
        let is_in_game = tx.people_by_game().iter().any(|people| people.contains(&bearer));
        if is_in_game || record.has_played(bearer) || tx.data().record.have_met(person, bearer) {
            return Err(NameError::InRecord);
        }
        // Nobody can see them, so the name is free; and if their results come back, there is one of them.
        edit_profile(tx, bearer, |profile| Profile { merged_into: Some(person), ..profile });
    }
    if old.is_none_or(|old| old.name != name) {
        edit_profile(tx, person, |profile| profile.renamed(name, now));
    }
    Ok(())
}

/// Who holds the results that a person had under a name, once they have left those behind.
pub(super) fn former_self(person: Person, name: &Name) -> Person {
    Person(person.0.with(Id::of_text(name.as_str()).0))
}

/// After a clear a seat looks like nobody's, and a new name on it is someone else. So a rename takes
/// along only the results that show, and those that were cleared stay with the old name.
fn leave_cleared_past(tx: &mut Transaction, old: &Profile) {
    let (record, former) = (tx.data().record.clone(), former_self(old.id, &old.name));
    let mut is_first = true;
    let clears = record.removals().iter().filter(|removal| removal.of == Removed::Record);
    for &id in clears.flat_map(|removal| &removal.ids) {
        let seated = record
            .result(id)
            .and_then(|result| Some((*result, record.seat_in(result, Player::Person(old.id))?)));
        let trophy = record.trophy(id).filter(|trophy| record.people().resolve(trophy.winner) == old.id);
        if (seated.is_some() || trophy.is_some()) && std::mem::take(&mut is_first) {
            tx.put(former.0, Profile::new(former, old.name.clone()));
            edit_profile(tx, old.id, |profile| Profile {
                clears: profile.clears.saturating_add(1),
                ..profile
            });
        }
        if let Some((mut result, seat)) = seated {
            result.players[seat] = Player::Person(former);
            tx.put::<TournamentResult>(id, result);
        }
        if let Some(&trophy) = trophy {
            tx.put(id, Trophy { winner: former, ..trophy });
        }
    }
}

/// The name with the first number after it that makes it nobody else's, as in `Ben (2)`.
pub(super) fn told_apart(tx: &Transaction, name: &Name) -> Name {
    let stem: String = name.as_str().chars().take(crate::people::NAME_LIMIT - " (9999)".len()).collect();
    let mut names = (2..9999).filter_map(|number| Name::new(&format!("{stem} ({number})")).ok());
    names.find(|name| tx.data().record.people().named(name, tx.platform).is_empty()).unwrap_or(name.clone())
}
