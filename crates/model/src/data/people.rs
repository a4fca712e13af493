//! Who is who: which ids are one person, and what each person is called.

use std::{cmp::Reverse, rc::Rc};

use rules::QuickMap;

use super::{AppData, board};
use crate::{
    facts::{FactGroup, Stamp, Statement},
    id::{Id, QuickSet},
    people::{Name, People, Person, Player, Profile, likeness},
    platform::Platform,
    record::TournamentResult,
    sorting::CompactSort,
};

/// The facts about people, ready to be looked up.
#[derive(Debug, Default)]
pub(super) struct Roster {
    names: QuickMap<Person, GivenName>,
    helpers: Vec<(Stamp, Person, bool)>,
    /// What has been said of two ids, the latest first.
    claims: Vec<(Person, Person, bool)>,
    /// Those who are in a claim or have a namesake. Only for them does it matter which games they are in.
    pub doubtful: QuickSet<Person>,
}

#[derive(Debug)]
struct GivenName {
    name: Name,
    /// Its [`likeness`], which is slow to work out.
    look: Rc<str>,
    stamp: Stamp,
    is_friend: bool,
}

impl Roster {
    pub fn of(facts: &FactGroup, before: &Self, platform: &dyn Platform) -> Self {
        let mut roster = Self::default();
        let mut claims = Vec::new();
        for fact in facts.values() {
            match &fact.says {
                Statement::Name(person, name) | Statement::FriendName(person, name) => {
                    let look = match before.names.get(person) {
                        Some(known) if known.name == *name => known.look.clone(),
                        _ => likeness(name.as_str(), platform).into(),
                    };
                    let is_friend = matches!(fact.says, Statement::FriendName(..));
                    roster.names.insert(
                        *person,
                        GivenName { name: name.clone(), look, stamp: fact.stamp, is_friend },
                    );
                }
                &Statement::Helper(person, has_helper) => {
                    roster.helpers.push((fact.stamp, person, has_helper))
                }
                &Statement::Same(one, other, is_same) => {
                    claims.push((Reverse(fact.stamp), one, other, is_same))
                }
                _ => {}
            }
        }
        roster.helpers.compact_sort();
        claims.compact_sort();
        roster.claims = claims.into_iter().map(|(_, one, other, is_same)| (one, other, is_same)).collect();

        roster.doubtful.extend(roster.claims.iter().flat_map(|&(one, other, _)| [one, other]));
        let mut bearers: QuickMap<Id, Person> = QuickMap::default();
        for (&person, given) in &roster.names {
            if let Some(namesake) = bearers.insert(Id::of_text(&given.look), person) {
                roster.doubtful.extend([person, namesake]);
            }
        }
        roster
    }
}

pub(super) fn derive(
    data: &AppData,
    results: &QuickMap<Id, TournamentResult>,
    seated: &[Person],
    platform: &dyn Platform,
) -> People {
    let roster = &data.roster.value;
    let opponents = || {
        let of_games = data.copies.value.unfinished.iter().map(|&id| board::people_in(data, id));
        let of_games = of_games.filter_map(|people| <[Person; 2]>::try_from(people).ok());
        results.values().map(|result| result.players.0).chain(of_games.map(|pair| pair.map(Player::Person)))
    };
    let joins = Joins::of(roster, &mut opponents());
    let mut people = profiles(roster, &joins);

    let shared = shared_names(&people);
    if !shared.is_empty() {
        // Only those who have played count, so that every device gives the same person the number.
        let mut present = Vec::from_iter(opponents().flatten().filter_map(Player::person));
        present.extend(data.events().flat_map(|copy| copy.event.people()));
        let [present, seated] =
            [&present[..], seated].map(|ids| QuickSet::from_iter(ids.iter().map(|&id| joins.head(id))));
        for mut namesakes in shared {
            namesakes.retain(|person| present.contains(person) || seated.contains(person));
            namesakes.compact_sort_by_key(|&person| {
                let was_parted = roster.claims.iter().any(|&(_, other, is_same)| other == person && !is_same);
                (
                    !present.contains(&person),
                    was_parted,
                    roster.names.get(&person).map(|given| given.stamp),
                    person,
                )
            });
            for &person in namesakes.iter().skip(1) {
                people.give_number(person, platform);
            }
            people.namesakes.push(namesakes);
        }
    }
    for &person in seated {
        if people.get(person).is_none() {
            people.add(Profile::new(person, people.unused_name(), platform));
        }
    }
    people
}

/// A person has the latest name and the latest word on the helper, among all their ids.
fn profiles(roster: &Roster, joins: &Joins) -> People {
    let mut latest: QuickMap<Person, (Person, &GivenName)> = QuickMap::default();
    for (&person, given) in &roster.names {
        let head = joins.head(person);
        let rank = |(id, given): (Person, &GivenName)| (!given.is_friend, given.stamp, id == head, id);
        let best = latest.entry(head).or_insert((person, given));
        if rank((person, given)) > rank(*best) {
            *best = (person, given);
        }
    }
    let helpers =
        QuickMap::from_iter(roster.helpers.iter().map(|&(_, person, has)| (joins.head(person), has)));
    let mut people = People::default();
    for (&id, own) in &roster.names {
        let given = latest.get(&id).map_or(own, |&(_, given)| given);
        let head = joins.head(id);
        people.add(Profile {
            id,
            name: given.name.clone(),
            look: given.look.clone(),
            merged_into: if head == id { None } else { Some(head) },
            is_friend: own.is_friend,
            has_helper: helpers.get(&id) == Some(&true),
        });
    }
    people
}

/// The people of this device who have one name, name by name.
fn shared_names(people: &People) -> Vec<Vec<Person>> {
    let mut bearers = Vec::from_iter(people.local().map(|profile| (&*profile.look, profile.id)));
    bearers.compact_sort();
    let groups = bearers.chunk_by(|one, next| one.0 == next.0).filter(|group| group.len() > 1);
    groups.map(|group| group.iter().map(|&(_, person)| person).collect()).collect()
}

/// For each id that has been joined to another, that other.
#[derive(Default)]
struct Joins(QuickMap<Person, Person>);

impl Joins {
    /// A later claim overrules an earlier one, and no claim joins two who have played each other.
    fn of(roster: &Roster, opponents: &mut dyn Iterator<Item = [Player; 2]>) -> Self {
        let mut joins = Self::default();
        if roster.claims.is_empty() {
            return joins;
        }
        // For each person in a claim, the ids that cannot be theirs.
        let claimed = roster.claims.iter().flat_map(|&(one, other, _)| [one, other]);
        let mut strangers: QuickMap<Person, Vec<Person>> =
            claimed.map(|person| (person, Vec::new())).collect();
        for pair in opponents {
            if let [Player::Person(one), Player::Person(other)] = pair {
                joins.part(&mut strangers, one, other);
            }
        }
        for &(one, other, is_same) in &roster.claims {
            if !is_same {
                joins.part(&mut strangers, one, other);
                continue;
            }
            let [one, other] = [one, other].map(|person| joins.head(person));
            let (Some(one_name), Some(other_name)) = (roster.names.get(&one), roster.names.get(&other))
            else {
                continue;
            };
            let are_apart =
                strangers.get(&one).is_some_and(|ids| ids.iter().any(|&id| joins.head(id) == other));
            if one == other || are_apart {
                continue;
            }
            // Someone of this device stays so, or no typed name would mean them.
            let (kept, joined) =
                if one_name.is_friend && !other_name.is_friend { (other, one) } else { (one, other) };
            joins.0.insert(joined, kept);
            let of_joined = strangers.remove(&joined).unwrap_or_default();
            strangers.entry(kept).or_default().extend(of_joined);
        }
        joins
    }

    fn part(&self, strangers: &mut QuickMap<Person, Vec<Person>>, one: Person, other: Person) {
        for (person, stranger) in [(one, other), (other, one)] {
            if let Some(ids) = strangers.get_mut(&self.head(person)) {
                ids.push(stranger);
            }
        }
    }

    /// The id that stands for all of a person's.
    fn head(&self, mut person: Person) -> Person {
        while let Some(&next) = self.0.get(&person) {
            person = next;
        }
        person
    }
}
