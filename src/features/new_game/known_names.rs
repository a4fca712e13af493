use std::collections::BTreeSet;

use model::{
    data::{Class, names_among},
    people::{DisplayName, Name, Person},
    save::Session,
};

use crate::words::{Message, say};

/// The names that can fill the list with a press.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct KnownNames {
    /// Everyone in the latest event, and each class, with the label of its button.
    pub lists: Vec<(Message, Vec<String>)>,
    /// Everyone who has played here, by name.
    pub earlier: Vec<String>,
}

impl KnownNames {
    pub fn of(session: &Session) -> Self {
        let data = session.data();
        let people = data.record.people();
        let typed = |name| match name {
            DisplayName::Name(name) => Some(name.to_string()),
            DisplayName::Numbered(number) => Some(Name::numbered(number).into()),
            DisplayName::Computer(_) => None,
        };
        let list = |group: &[Person]| Vec::from_iter(names_among(data, group).into_iter().filter_map(typed));
        let set = |group: &[Person]| BTreeSet::from_iter(group.iter().map(|&person| people.resolve(person)));

        let classes = Class::all(data);
        let last_time = data.last_entrants();
        let is_last_time = |class: &Class| set(&class.roll) == set(last_time);
        let mut lists = Vec::new();
        if !last_time.is_empty()
            && !classes.iter().any(|class| class.title().is_some() && is_last_time(class))
        {
            lists.push((say("list.last-time").count(last_time.len()), list(last_time)));
        }
        for class in &classes {
            let mut names = list(&class.roll);
            names.sort_by_cached_key(|name| name.to_lowercase());
            let label = match (class.title(), names.first()) {
                (Some(title), _) => say("list.class").with("title", title),
                (None, Some(first)) if !is_last_time(class) => {
                    say("list.class-with").with("name", first.as_str())
                }
                (None, _) => continue,
            };
            lists.push((label.count(names.len()), names));
        }

        let named = data.people().into_iter().map(|person| people.name(person));
        let mut earlier =
            Vec::from_iter(named.filter(|name| matches!(name, DisplayName::Name(_))).filter_map(typed));
        earlier.sort_by_cached_key(|name| name.to_lowercase());
        Self { lists, earlier }
    }
}
