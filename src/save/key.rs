//! The names of the entries. All share a prefix, as the store may hold other
//! pages' keys too.

use crate::{
    game::Part,
    host::{Id, mix},
};

const PREFIX: &str = "bee-and-sunflower:";
const ASIDE: &str = "bee-and-sunflower:damaged:";

pub fn of(part: Part) -> String {
    match part {
        Part::Table => format!("{PREFIX}table"),
        Part::Settings => format!("{PREFIX}settings"),
        Part::Result(id) => format!("{PREFIX}result:{id}"),
        Part::Name(id) => format!("{PREFIX}name:{id}"),
    }
}

pub fn part(key: &str) -> Option<Part> {
    match key.strip_prefix(PREFIX)? {
        "table" => Some(Part::Table),
        "settings" => Some(Part::Settings),
        other => match other.strip_prefix("result:") {
            Some(id) => Id::parse(id).map(Part::Result),
            None => Id::parse(other.strip_prefix("name:")?).map(Part::Name),
        },
    }
}

/// Where damaged text is set aside. The same text always gets the same key, so
/// two tabs that find it keep one copy.
pub fn aside(text: &str) -> String {
    let digest = Id(text.bytes().map(u64::from).fold(0, mix));
    format!("{ASIDE}{digest}")
}

pub fn is_aside(key: &str) -> bool {
    key.starts_with(ASIDE)
}
