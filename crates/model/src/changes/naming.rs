//! What people are called, and whom a typed name means.

use rules::Seat;

use super::ChangeError;
use crate::{
    data::AppData,
    facts::{EventFact, Here, Shown, Statement},
    id::{Id, QuickSet},
    people::{Name, NameError, Person, Player, likeness},
    platform::Platform,
    record::{Record, Removed, Trophy},
    save::Transaction,
};

/// Whom a typed name means. Among look-alikes, whoever has played comes first, then the exact spelling,
/// then `likely`.
pub(super) fn find_person(
    record: &Record,
    name: &Name,
    likely: Person,
    platform: &dyn Platform,
) -> Option<Person> {
    let people = record.people();
    let bearers = people.named(name, platform);
    // Counting the record is only worth it when there is a choice.
    let is_choice = bearers.len() > 1;
    bearers.into_iter().max_by_key(|&person| {
        let is_known = people.namesakes.iter().any(|namesakes| namesakes.first() == Some(&person));
        let is_exact = people.get(person).is_some_and(|profile| profile.name == *name);
        (is_known, is_choice && record.has_played(person), is_exact, person == people.resolve(likely), person)
    })
}

/// As [`find_person`], or else someone new.
pub(super) fn person_named(tx: &mut Transaction, name: Name, likely: Person) -> Person {
    find_person(&tx.data().record, &name, likely, tx.platform).unwrap_or_else(|| add_person(tx, name))
}

pub(super) fn add_person(tx: &mut Transaction, name: Name) -> Person {
    let person = Person(Id::new(tx.platform));
    tx.state(Statement::Name(person, name));
    person
}

/// Adds someone who has a person's name, and is not that person.
pub(super) fn add_namesake(tx: &mut Transaction, of: Person, name: Name) -> Person {
    let namesake = add_person(tx, name);
    tx.state(Statement::Same(of, namesake, false));
    namesake
}

/// Whether a name differs from a person's in no more than its capitals or the like.
pub(super) fn looks_like(tx: &Transaction, name: &Name, person: Person) -> bool {
    let look = likeness(name.as_str(), tx.platform);
    tx.data().record.people().profile(person).is_some_and(|profile| *profile.look == look)
}

/// Who it really was, in a place that was given to `mistaken`. Their own name means a namesake, who is new.
/// It cannot be one of those who are `taken`.
pub(super) fn someone_else(
    tx: &mut Transaction,
    mistaken: Person,
    text: &str,
    taken: &[Person],
) -> Result<Person, NameError> {
    let name = Name::typed(text, tx.platform)?;
    if looks_like(tx, &name, mistaken) {
        return Ok(add_namesake(tx, mistaken, name));
    }
    let person = person_named(tx, name, mistaken);
    if taken.contains(&person) { Err(NameError::AtTable) } else { Ok(person) }
}

pub(super) fn rename_as_typed(tx: &mut Transaction, person: Person, text: &str) -> Result<(), ChangeError> {
    let person = tx.data().record.people().resolve(person);
    let seat = Seat::ALL.into_iter().find(|&seat| tx.data().person(seat) == Some(person));
    let renamed = Name::typed(text, tx.platform).and_then(|name| rename(tx, person, name));
    renamed.map(drop).map_err(|error| ChangeError::Name(seat.unwrap_or(Seat::Bee), error))
}

/// Returns who has the name afterwards.
pub(super) fn rename(tx: &mut Transaction, mut person: Person, name: Name) -> Result<Person, NameError> {
    let data = tx.data().clone();
    if data.record.people().name(person) == name.display() {
        return Ok(person);
    }
    let mut bearers = data.record.people().named(&name, tx.platform);
    bearers.retain(|&bearer| bearer != person);
    for &bearer in &bearers {
        if Seat::ALL.into_iter().any(|seat| data.person(seat) == Some(bearer)) {
            return Err(NameError::AtTable);
        }
        if data.has_past(bearer) || data.record.have_met(person, bearer) {
            return Err(NameError::InRecord);
        }
    }
    if !looks_like(tx, &name, person) {
        person = leave_cleared_past(tx, person);
    }
    // Whoever else has this name has only removed results. Join them, so that bringing those results back
    // does not list the name twice.
    let joins = bearers.into_iter().map(|bearer| Statement::Same(person, bearer, true));
    tx.state_all(joins.chain([Statement::Name(person, name)]).collect());
    Ok(person)
}

/// After a clear a seat looks like nobody's, and a new name on it is someone else. So all that shows
/// passes to a new person, whom this returns, and what was cleared stays with the old name.
fn leave_cleared_past(tx: &mut Transaction, old: Person) -> Person {
    let before = tx.data().clone();
    let cleared = cleared_ids(&before);
    if !people_in_results(&before, |id| cleared.contains(&id)).contains(&old) {
        return old;
    }
    let new = Person(Id::new(tx.platform));
    let is_old = |person| before.record.people().resolve(person) == old;
    let mut facts = hand_over_games(&before, &is_old, new);
    if let Some(profile) = before.record.people().get(old) {
        facts
            .extend([Statement::Name(new, profile.name.clone()), Statement::Helper(new, profile.has_helper)]);
    }
    for &trophy in before.record.trophies().filter(|trophy| is_old(trophy.winner)) {
        if before.event(trophy.id).is_none() {
            facts.push(Statement::Trophy(Trophy { winner: new, ..trophy }));
        }
    }
    tx.state_all(facts);

    // An event's results have followed its entrant, the cleared ones too.
    let mut corrections = Vec::new();
    for result in before.record.all_results() {
        let Some(seat) = before.record.seat_in(result, Player::Person(old)) else { continue };
        let owner = if cleared.contains(&result.id) { old } else { new };
        let record = &tx.data().record;
        if record.result(result.id).is_some_and(|now| record.players(now)[seat] != Player::Person(owner)) {
            corrections.push(Statement::Player(result.id, seat, owner));
        }
    }
    tx.state_all(corrections);
    new
}

/// The facts that give someone's seat at this screen, and in every game and event that shows, to another.
fn hand_over_games(data: &AppData, is_old: &dyn Fn(Person) -> bool, new: Person) -> Vec<Statement> {
    let successor = |person| if is_old(person) { new } else { person };
    let mut here = Here::clone(&data.here);
    here.replace_people(&successor);
    // A cleared result stays with the old name, so its champion leaves the board.
    if data.record.is_removed(data.game.id) {
        here.shown = Shown::Game(here.blank.id);
    }
    let mut facts = vec![Statement::Here(Box::new(here))];
    for id in data.unfinished_games().into_iter().chain([data.game.id]) {
        if data.facts.game(id).is_some_and(|(_, game)| game.score.is_none())
            && let Some(game) = data.find_game(id)
            && let Some(seat) = game.mode.players().find(|player| player.person().is_some_and(is_old))
        {
            facts.push(Statement::Player(id, seat, new));
        }
    }
    for game in data.facts.friend_games().filter(|game| game.friend.people.0.into_iter().any(is_old)) {
        let mut game = game.clone();
        game.friend.people = game.friend.people.map(successor);
        facts.push(Statement::FriendGame(Box::new(game)));
    }
    for copy in data.events().filter(|copy| !data.record.is_removed(copy.first_id)) {
        for entrant in copy.event.entrants().filter(|&entrant| is_old(copy.event.person(entrant))) {
            facts.extend(
                copy.number(entrant)
                    .map(|number| Statement::Event(copy.first_id, EventFact::Entrant(number, new))),
            );
        }
    }
    facts
}

/// All that the clears hide.
pub(super) fn cleared_ids(data: &AppData) -> QuickSet<Id> {
    let clears = data.record.removals().iter().filter(|removal| removal.of == Removed::Record);
    clears.flat_map(|clear| clear.ids.iter().copied()).collect()
}

/// Everyone in some of the results and trophies, removed or not.
pub(super) fn people_in_results(data: &AppData, is_wanted: impl Fn(Id) -> bool) -> QuickSet<Person> {
    let record = &data.record;
    let players =
        record.all_results().filter(|result| is_wanted(result.id)).flat_map(|result| result.players.0);
    let winners =
        record.all_trophies().iter().filter(|trophy| is_wanted(trophy.id)).map(|trophy| trophy.winner);
    players.filter_map(Player::person).chain(winners).map(|person| record.people().resolve(person)).collect()
}
