//! One class's totals over all its events.

use std::cmp::Reverse;

use model::{
    data::{AppData, Class, names_among},
    event::EventKind,
    id::Id,
    people::DisplayName,
};

use crate::words::{Message, say};

#[derive(Clone, PartialEq)]
pub struct ClassView {
    pub id: Id,
    pub name: Message,
    pub events: usize,
    /// When its first event began, and when its latest was last played in.
    pub span: [u64; 2],
    /// The best first.
    pub rows: Vec<ClassRow>,
}

#[derive(Clone, PartialEq)]
pub struct ClassRow {
    pub name: DisplayName,
    /// As each event counts them, though a cup's bye scores nothing.
    pub half_points: u32,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    /// Byes and walkovers.
    pub given: u32,
    pub trophies: u32,
}

/// Each class's id and name, the latest first.
pub fn choices(data: &AppData) -> Vec<(Id, Message)> {
    Class::all(data).iter().map(|class| (class.id, name(class))).collect()
}

fn name(class: &Class) -> Message {
    match class.title() {
        Some(title) => say("class.titled").with("title", title),
        None => say("class.untitled").count(class.people.len()),
    }
}

impl ClassView {
    pub fn of(data: &AppData, id: Id) -> Option<Self> {
        let class = Class::all(data).into_iter().find(|class| class.id == id)?;
        let row = |name| ClassRow { name, half_points: 0, won: 0, drawn: 0, lost: 0, given: 0, trophies: 0 };
        let mut rows = Vec::from_iter(names_among(data, &class.people).into_iter().map(row));
        for copy in &class.events {
            let (event, is_over) = (&copy.event, copy.event.is_over());
            for standing in event.standings() {
                let person = data.record.people().resolve(event.person(standing.entrant));
                let Some((_, row)) = class.people.iter().zip(&mut rows).find(|(each, _)| **each == person)
                else {
                    continue;
                };
                let given =
                    standing.walkovers + if event.kind() == EventKind::League { standing.byes } else { 0 };
                row.half_points += 2 * (standing.won + given) + standing.drawn;
                row.won += standing.won;
                row.drawn += standing.drawn;
                row.lost += standing.lost;
                row.given += given;
                row.trophies += u32::from(is_over && standing.place == Some(1));
            }
        }
        let alphabetical = |row: &ClassRow| {
            if let DisplayName::Name(name) = &row.name { name.to_lowercase() } else { String::new() }
        };
        rows.sort_by_cached_key(|row| (Reverse((row.half_points, row.trophies)), alphabetical(row)));
        let span = [class.events.first()?.began_at(), class.events.iter().map(|copy| copy.played_at).max()?];
        Some(Self { id, name: name(&class), events: class.events.len(), span, rows })
    }
}
