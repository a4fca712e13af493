//! Classes: the people who meet in one event after another. They follow from who was in each, so none is stored.

use std::rc::Rc;

use rules::QuickMap;

use super::{AppData, EventGame};
use crate::{
    event::Attendance,
    id::Id,
    people::{DisplayName, Name, Person, likeness},
    platform::Platform,
    sorting::CompactSort,
};

/// Those who have been in a run of events together.
#[derive(Clone, Debug)]
pub struct Class {
    /// That of its first event.
    pub id: Id,
    /// Everyone who has been in one of its events.
    pub people: Vec<Person>,
    /// Those of them who had not withdrawn when they were last in one.
    pub roll: Vec<Person>,
    /// The earliest first.
    pub events: Vec<Rc<EventGame>>,
}

impl Class {
    /// Every class, the one with the latest event first. An event belongs to the class that most of its people are in.
    pub fn all(data: &AppData) -> Vec<Self> {
        let has_results = |copy: &EventGame| copy.event.has_results();
        let shows = |copy: &&Rc<EventGame>| {
            !data.record.is_removed(copy.first_id) && (!data.is_ended(copy.id) || has_results(copy))
        };
        let mut events = Vec::from_iter(data.events().filter(shows));
        events.compact_sort_by_key(|copy| (copy.began_at(), copy.id));
        let mut classes: Vec<Self> = Vec::new();
        for copy in events {
            let people = Vec::from_iter(
                copy.event.people().into_iter().map(|each| data.record.people().resolve(each)),
            );
            let shared = |class: &Self| people.iter().filter(|each| class.people.contains(each)).count();
            let mut class = match likeliest(&classes, people.len(), shared) {
                Some(place) => classes.remove(place),
                None => Self { id: copy.id, people: Vec::new(), roll: Vec::new(), events: Vec::new() },
            };
            for (entrant, person) in copy.event.entrants().zip(people) {
                if !class.people.contains(&person) {
                    class.people.push(person);
                }
                class.roll.retain(|&each| each != person);
                if copy.event.attendance(entrant) != Attendance::Withdrawn {
                    class.roll.push(person);
                }
            }
            class.events.push(copy.clone());
            classes.insert(0, class);
        }
        classes
    }

    /// The title of its first event that has one.
    pub fn title(&self) -> Option<&str> {
        self.events.iter().find_map(|copy| copy.title())
    }
}

/// The place of the class that has most of `count` people, if one has more than half. Of two alike, the first.
fn likeliest(classes: &[Class], count: usize, shared: impl Fn(&Class) -> usize) -> Option<usize> {
    let (place, most) = classes.iter().map(shared).enumerate().rev().max_by_key(|&(_, shared)| shared)?;
    if 2 * most > count { Some(place) } else { None }
}

/// What each of a class or an event is called among the others. The record tells two Sams apart by a number, which
/// is not needed where there is only one.
pub fn names_among(data: &AppData, people: &[Person]) -> Vec<DisplayName> {
    let directory = data.record.people();
    let people = Vec::from_iter(people.iter().map(|&person| directory.resolve(person)));
    let name = |&person: &Person| {
        let Some(namesakes) = directory.namesakes.iter().find(|each| each.contains(&person)) else {
            return directory.name(person);
        };
        match namesakes.iter().filter(|each| people.contains(each)).count() {
            1 => data.given_name(person).map_or_else(|| directory.name(person), Name::display),
            _ => directory.name(person),
        }
    };
    people.iter().map(name).collect()
}

/// Whom the names of a list mean.
#[derive(Clone, Debug)]
pub struct Recognition {
    /// The class that most of them are in.
    pub class: Option<Class>,
    /// One for each name.
    pub bearers: Vec<Option<Bearer>>,
}

/// Someone here who has a name that is in a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bearer {
    /// Who it is.
    pub person: Person,
    /// The name is taken to mean them: they are in the list's class, or in none. Otherwise it is someone new.
    pub is_meant: bool,
}

impl Recognition {
    /// Recognises the names of a list.
    pub fn of(data: &AppData, names: &[String], platform: &dyn Platform) -> Self {
        let mut classes = Class::all(data);
        let bearers = bearers_by_look(data);
        let look = |text: &String| {
            likeness(Name::typed(text, platform).as_ref().map_or(text, Name::as_str), platform)
        };
        let of_names =
            Vec::from_iter(names.iter().map(|name| bearers.get(&*look(name)).map_or(&[][..], Vec::as_slice)));
        let shared = |class: &Class| {
            of_names.iter().filter(|bearers| bearers.iter().any(|each| class.people.contains(each))).count()
        };
        let class = likeliest(&classes, names.len(), shared).map(|place| classes.remove(place));

        let mut taken = Vec::new();
        let bearer = |&bearers: &&[Person]| {
            let free = || bearers.iter().copied().filter(|each| !taken.contains(each));
            let in_class =
                free().find(|each| class.as_ref().is_some_and(|class| class.people.contains(each)));
            let in_none = || free().find(|each| classes.iter().all(|other| !other.people.contains(each)));
            let meant = in_class.or_else(in_none);
            let person = meant.or_else(|| free().next())?;
            taken.push(person);
            Some(Bearer { person, is_meant: meant.is_some() })
        };
        Self { bearers: of_names.iter().map(bearer).collect(), class }
    }
}

/// The people of this device, by the likeness of their name. Namesakes are under it both with and without their numbers.
fn bearers_by_look(data: &AppData) -> QuickMap<Rc<str>, Vec<Person>> {
    let directory = data.record.people();
    let mut profiles = Vec::from_iter(directory.local());
    // Among look-alikes, whoever the record calls so comes first, and then whoever has played.
    let is_first = |person| directory.namesakes.iter().any(|each| each.first() == Some(&person));
    profiles.compact_sort_by_key(|each| (!is_first(each.id), !data.record.has_played(each.id), each.id));
    let mut bearers: QuickMap<Rc<str>, Vec<Person>> = QuickMap::default();
    for profile in profiles {
        bearers.entry(profile.look.clone()).or_default().push(profile.id);
    }
    for namesakes in &directory.namesakes {
        if let [first, numbered @ ..] = &namesakes[..]
            && let Some(first) = directory.get(*first)
        {
            bearers.entry(first.look.clone()).or_default().extend(numbered);
        }
    }
    bearers
}
