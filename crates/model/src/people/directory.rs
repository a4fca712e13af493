//! Who is who. Games and results point at ids, and each id has a profile.

use rules::QuickMap;
use serde::{Deserialize, Serialize};

use super::{DisplayName, Name, Person, Player, likeness};
use crate::platform::Platform;

/// What is known of one id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    /// Whose it is.
    pub id: Person,
    /// What they are called.
    pub name: Name,
    /// When that name was given, or 0 for a first name. Between two devices, the later name wins.
    pub named_at: u64,
    /// The person whom this id turned out to be. Their profile then counts, and not this one.
    pub merged_into: Option<Person>,
    /// They play from another device, so no name typed here means them.
    pub is_friend: bool,
    /// They are asked before a move that loses at once.
    pub has_helper: bool,
    /// How often their results were cleared and left behind. A backup from before then may know
    /// this id as someone else.
    pub clears: u32,
}

impl Profile {
    /// Someone new, of this device.
    pub fn new(id: Person, name: Name) -> Self {
        Self { id, name, named_at: 0, merged_into: None, is_friend: false, has_helper: false, clears: 0 }
    }

    /// Under a name that is later than their last, even if the clock has gone back.
    #[must_use]
    pub fn renamed(self, name: Name, now: u64) -> Self {
        Self { name, named_at: now.max(self.named_at.saturating_add(1)), ..self }
    }
}

/// Everyone's profile.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct People(QuickMap<Person, Profile>);

impl People {
    pub(crate) fn set(&mut self, person: Person, profile: Option<Profile>) {
        match profile {
            Some(profile) => self.0.insert(person, profile),
            None => self.0.remove(&person),
        };
    }

    /// The profile of exactly this id, merged or not.
    pub fn get(&self, person: Person) -> Option<&Profile> {
        self.0.get(&person)
    }

    /// The profile of every id, in no order.
    pub fn all(&self) -> impl Iterator<Item = &Profile> {
        self.0.values()
    }

    /// The one id that stands for all of a person's.
    pub fn resolve(&self, mut person: Person) -> Person {
        // Bounded, as two tabs could merge two people into each other.
        for _ in 0..self.0.len() {
            match self.get(person).and_then(|profile| self.get(profile.merged_into?)) {
                Some(next) => person = next.id,
                None => break,
            }
        }
        person
    }

    /// As [`People::resolve`], for someone who may be a computer.
    pub fn resolve_player(&self, player: Player) -> Player {
        player.person().map_or(player, |person| Player::Person(self.resolve(person)))
    }

    /// The profile that counts for a person.
    pub fn profile(&self, person: Person) -> Option<&Profile> {
        self.get(self.resolve(person))
    }

    /// What to call a person. One whose profile was lost is `Player 0`, until they are renamed.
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
        let is_meant = |profile: &&Profile| {
            !profile.is_friend
                && self.resolve(profile.id) == profile.id
                && likeness(profile.name.as_str(), platform) == look
        };
        self.all().filter(is_meant).map(|profile| profile.id).collect()
    }

    /// The first default name that nobody has.
    pub fn unused_name(&self) -> Name {
        let mut names = (1..).map(Name::numbered);
        names.find(|name| self.all().all(|profile| profile.name != *name)).unwrap_or(Name::numbered(0))
    }
}
