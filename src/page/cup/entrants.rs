//! The list of names in `New game`, and the ticks that add earlier players to it.

use std::rc::Rc;

use bee_and_sunflower::{
    game::{EntrantsError, Game},
    people::DisplayName,
    tournament::CUP_ENTRANTS,
};

use crate::page::{
    message::{Message, say},
    view::narration,
};

/// A pasted list of any length is refused at its seventeenth name, so the ticks look no further than this.
const LOOKED_AT: usize = 100;

fn alike(one: &str, other: &str) -> bool {
    one.to_lowercase().split_whitespace().eq(other.to_lowercase().split_whitespace())
}

/// The names of earlier players, and whether the list has each.
pub fn ticks(game: &Game, list: &str) -> Vec<(Rc<str>, bool)> {
    let listed = Vec::from_iter(game.entrants(list).take(LOOKED_AT));
    let mut names = Vec::new();
    for person in game.people() {
        if let DisplayName::Name(name) = game.name_of(person) {
            names.push(name);
        }
    }
    names.sort_by_cached_key(|name| (name.to_lowercase(), name.clone()));
    names.dedup();
    names.into_iter().map(|name| (name.clone(), listed.iter().any(|each| alike(each, &name)))).collect()
}

/// The list with a name added, or taken out if it is there.
pub fn toggled(game: &Game, list: &str, name: &str) -> String {
    let (found, mut names): (Vec<_>, Vec<_>) = game.entrants(list).partition(|each| alike(each, name));
    names.extend(found.is_empty().then_some(name));
    names.into_iter().flat_map(|name| [name, "\n"]).collect()
}

/// How many names there are, and how many there may be.
pub fn count(game: &Game, list: &str) -> Message {
    with_limits(say("cup.count").count(game.entrants(list).count()))
}

fn with_limits(sentence: Message) -> Message {
    sentence.with("least", *CUP_ENTRANTS.start()).with("most", *CUP_ENTRANTS.end())
}

pub fn refusal(error: &EntrantsError) -> Message {
    match error {
        EntrantsError::TooMany(name) => with_limits(say("cup.too-many")).with("name", name.as_str()),
        EntrantsError::Repeated(name) => say("cup.repeated").with("name", name.as_str()),
        EntrantsError::Name(name, error) => {
            say("cup.bad-name").with("name", name.as_str()).with("why", narration::name_error(*error))
        }
        _ => with_limits(say("cup.too-few")),
    }
}
