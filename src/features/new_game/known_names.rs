use model::{
    people::{DisplayName, Person},
    save::Session,
};

/// The names that can fill the list with a press.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct KnownNames {
    /// Everyone in the latest event.
    pub last_time: Vec<String>,
    /// Everyone who has played here, by name.
    pub earlier: Vec<String>,
}

impl KnownNames {
    pub fn of(session: &Session) -> Self {
        let people = session.data().record.people();
        let last_time = session.data().last_entrants();
        let name = |&person: &Person| Some(people.profile(person)?.name.as_str().to_owned());
        let is_named = |&&person: &&Person| matches!(people.name(person), DisplayName::Name(_));
        let mut earlier = Vec::from_iter(session.data().people().iter().filter(is_named).filter_map(name));
        earlier.sort_by_cached_key(|name| name.to_lowercase());
        Self { last_time: last_time.iter().filter_map(name).collect(), earlier }
    }
}
