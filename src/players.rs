//! Who is who.
//!
//! Results point at ids, so a rename touches none of them. Each device makes its
//! own ids, so ids that share a name are one person.

use std::collections::HashMap;

use crate::{
    host::{Host, Id},
    name::{Name, NameError},
    setup::Level,
};

/// Anyone with a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Player {
    Person(Id),
    Computer(Level),
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Person {
    name: Name,
    folded: String,
}

/// Everyone's current name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Players(HashMap<Id, Person>);

impl Players {
    pub fn name(&self, player: Player) -> &str {
        match player {
            Player::Person(id) => self.0.get(&id).map_or("", |person| person.name.as_str()),
            Player::Computer(level) => level.name(),
        }
    }

    pub fn knows(&self, id: Id) -> bool {
        self.0.contains_key(&id)
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> {
        self.0.keys().copied()
    }

    pub fn set(&mut self, id: Id, name: Name, host: &dyn Host) {
        let folded = host.fold(name.as_str());
        self.0.insert(id, Person { name, folded });
    }

    pub fn forget(&mut self, id: Id) {
        self.0.remove(&id);
    }

    /// Every id that goes by a name, whatever its case or composition.
    pub fn called(&self, name: &Name, host: &dyn Host) -> Vec<Id> {
        self.with_folded(&host.fold(name.as_str()))
    }

    /// Every id of the same person, this one among them.
    pub fn aliases(&self, id: Id) -> Vec<Id> {
        self.0.get(&id).map_or_else(Vec::new, |person| self.with_folded(&person.folded))
    }

    fn with_folded(&self, folded: &str) -> Vec<Id> {
        self.0.iter().filter(|(_, person)| person.folded == folded).map(|(&id, _)| id).collect()
    }

    /// A test for whether someone in a result is this player.
    pub fn matcher(&self, player: Player) -> impl Fn(Player) -> bool + use<> {
        let aliases = match player {
            Player::Person(id) => self.aliases(id),
            Player::Computer(_) => Vec::new(),
        };
        move |other| other == player || matches!(other, Player::Person(id) if aliases.contains(&id))
    }
}

/// Checks a name that a person typed for themselves.
pub(crate) fn personal_name(text: &str, host: &dyn Host) -> Result<Name, NameError> {
    let name = Name::typed(text, host)?;
    let folded = host.fold(name.as_str());
    if Level::ALL.iter().any(|level| host.fold(level.name()) == folded) {
        return Err(NameError::Reserved);
    }
    Ok(name)
}
