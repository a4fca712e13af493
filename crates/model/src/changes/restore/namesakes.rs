//! Whether someone in a backup is someone here. Only the player can say.

use rules::Seat;

use crate::{
    changes::naming::people_in_results,
    data::AppData,
    facts::{Here, Statement},
    id::QuickSet,
    people::{DisplayName, Person, Player},
    save::Transaction,
    sorting::CompactSort,
};

/// Someone in a backup who is new here, and seems to be someone whom the backup does not know.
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

/// Everyone in a result, a game or an event. Waiting for a seat does not count.
pub(super) fn present(data: &AppData) -> QuickSet<Person> {
    let mut people = people_in_results(data, |_| true);
    people.extend(data.people_by_game().concat());
    people.extend(
        data.events().flat_map(|copy| copy.event.people()).map(|person| data.record.people().resolve(person)),
    );
    people
}

/// Joins each namesake to the person here, or says that they are two. The answer travels with later
/// backups, so nobody is asked twice.
pub(super) fn join(
    tx: &mut Transaction,
    ours: &AppData,
    theirs: &AppData,
    apart: &[Person],
) -> Vec<Namesake> {
    let people = tx.data().record.people();
    let [here, there] = [ours, theirs]
        .map(|data| QuickSet::from_iter(present(data).into_iter().map(|person| people.resolve(person))));
    let mut pairs = in_shared_results(tx.data(), ours, theirs);
    for namesakes in &people.namesakes {
        let only_here = namesakes.iter().find(|&person| here.contains(person) && !there.contains(person));
        let only_there = namesakes.iter().find(|&person| there.contains(person) && !here.contains(person));
        pairs.extend(only_here.copied().zip(only_there.copied()));
    }
    pairs.compact_sort_by_key(|&(_, other)| other);
    pairs.dedup_by_key(|&mut (_, other)| other);
    pairs.compact_sort_by_key(|&(own, _)| people.get(own).map(|profile| profile.look.clone()));

    let wins = |data: &AppData, person| data.record.tally(Player::Person(person)).won;
    let describe = |&(own, other): &(Person, Person)| Namesake {
        person: other,
        name: ours
            .record
            .people()
            .profile(own)
            .map_or_else(|| people.name(own), |profile| profile.name.display()),
        wins_here: wins(ours, own),
        wins_there: wins(theirs, other),
    };
    let namesakes = pairs.iter().map(describe).collect();
    tx.state_all(
        pairs.into_iter().map(|(own, other)| Statement::Same(own, other, !apart.contains(&other))).collect(),
    );
    namesakes
}

/// Two friends each have their result under one id, with ids of their own for its players.
fn in_shared_results(united: &AppData, ours: &AppData, theirs: &AppData) -> Vec<(Person, Person)> {
    let people = united.record.people();
    let mut pairs = Vec::new();
    for own in ours.record.all_results() {
        let Some(other) = theirs.record.result(own.id) else { continue };
        for seat in Seat::ALL {
            if let (Player::Person(own), Player::Person(other)) = (own.players[seat], other.players[seat])
                && (people.is_friend(own) || people.is_friend(other))
                && ours.record.people().get(other).is_none()
                && people.resolve(own) != people.resolve(other)
                && theirs.record.people().get(own).is_none()
            {
                pairs.push((people.resolve(own), people.resolve(other)));
            }
        }
    }
    pairs
}

/// Someone who only waits for a seat gives it to their namesake who has played.
pub(super) fn reseat(tx: &mut Transaction) {
    let data = tx.data();
    let (people, present) = (data.record.people(), present(data));
    let mut here = Here::clone(&data.here);
    for namesakes in &people.namesakes {
        let Some(&first) = namesakes.first() else { continue };
        let only_waits =
            |person: Person| namesakes.contains(&person) && !present.contains(&person) && person != first;
        here.replace_people(&|person| if only_waits(people.resolve(person)) { first } else { person });
    }
    if tx.has_facts() && here != *data.here {
        tx.state(Statement::Here(Box::new(here)));
    }
}
