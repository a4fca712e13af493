//! Who is who. Games and results point at ids, and each id has a profile.

use std::rc::Rc;

use rules::QuickMap;

use super::{DisplayName, NAME_LIMIT, Name, Person, Player, likeness};
use crate::platform::Platform;

/// What is known of one id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    /// Whose it is.
    pub id: Person,
    /// What they are called. Of two with one name, the second has a number after it.
    pub name: Name,
    /// The name's [`likeness`].
    pub(crate) look: Rc<str>,
    /// The person whom this id turned out to be. Their profile then counts, and not this one.
    pub merged_into: Option<Person>,
    /// They play from another device, so no name typed here means them.
    pub is_friend: bool,
    /// They are asked before a move that loses at once.
    pub has_helper: bool,
}

impl Profile {
    /// Someone new, of this device.
    pub(crate) fn new(id: Person, name: Name, platform: &dyn Platform) -> Self {
        let look = likeness(name.as_str(), platform).into();
        Self { id, name, look, merged_into: None, is_friend: false, has_helper: false }
    }
}

/// Everyone's profile.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct People {
    profiles: QuickMap<Person, Profile>,
    /// Those who were given one name, and so are told apart by numbers.
    pub(crate) namesakes: Vec<Vec<Person>>,
}

impl People {
    pub(crate) fn add(&mut self, profile: Profile) {
        self.profiles.insert(profile.id, profile);
    }

    /// Tells someone from a namesake.
    pub(crate) fn give_number(&mut self, person: Person, platform: &dyn Platform) {
        let Some(profile) = self.get(person) else { return };
        let numbered = Profile::new(person, self.told_apart(&profile.name, platform), platform);
        self.add(Profile { name: numbered.name, look: numbered.look, ..profile.clone() });
    }

    /// The name with the first number after it that makes it nobody else's, as in `Ben (2)`.
    pub(crate) fn told_apart(&self, name: &Name, platform: &dyn Platform) -> Name {
        let stem: String = name.as_str().chars().take(NAME_LIMIT - " (9999)".len()).collect();
        let mut names = (2..9999).filter_map(|number| Name::new(&format!("{stem} ({number})")).ok());
        names.find(|name| self.named(name, platform).is_empty()).unwrap_or(name.clone())
    }

    /// The profile of exactly this id, merged or not.
    pub fn get(&self, person: Person) -> Option<&Profile> {
        self.profiles.get(&person)
    }

    /// The profile of every id, in no order.
    pub fn all(&self) -> impl Iterator<Item = &Profile> {
        self.profiles.values()
    }

    /// One profile for each person of this device, in no order.
    pub(crate) fn local(&self) -> impl Iterator<Item = &Profile> {
        self.all().filter(|profile| !profile.is_friend && profile.merged_into.is_none())
    }

    /// The one id that stands for all of a person's.
    pub fn resolve(&self, person: Person) -> Person {
        self.get(person).and_then(|profile| profile.merged_into).unwrap_or(person)
    }

    /// As [`People::resolve`], for someone who may be a computer.
    pub fn resolve_player(&self, player: Player) -> Player {
        player.map(|person| self.resolve(person))
    }

    /// The profile that counts for a person.
    pub fn profile(&self, person: Person) -> Option<&Profile> {
        self.get(self.resolve(person))
    }

    /// What to call a person. One whose name was lost is `Player 0`, until they are renamed.
    pub fn name(&self, person: Person) -> DisplayName {
        self.profile(person).map_or(DisplayName::Numbered(0), |profile| profile.name.display())
    }

    /// What to call a person or a computer.
    pub fn player_name(&self, player: Player) -> DisplayName {
        match player {
            Player::Person(person) => self.name(person),
            Player::Computer(level) => DisplayName::Computer(level),
        }
    }

    /// Whether a person plays from another device.
    pub fn is_friend(&self, person: Person) -> bool {
        self.profile(person).is_some_and(|profile| profile.is_friend)
    }

    /// The people of this device whose name looks like this one.
    pub fn named(&self, name: &Name, platform: &dyn Platform) -> Vec<Person> {
        let look = likeness(name.as_str(), platform);
        self.local().filter(|profile| *profile.look == look).map(|profile| profile.id).collect()
    }

    /// The first default name that nobody has.
    pub fn unused_name(&self) -> Name {
        let mut names = (1..).map(Name::numbered);
        names.find(|name| self.all().all(|profile| profile.name != *name)).unwrap_or(Name::numbered(0))
    }
}
