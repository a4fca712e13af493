//! What one key holds: the facts of one act or one restore, a line each.

use std::rc::Rc;

use crate::facts::{Fact, Statement, StoredGame};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Entry {
    pub facts: Vec<Rc<Fact>>,
    /// Lines that cannot be read. They stay as they are, until `Clear for good`.
    pub damaged: Vec<String>,
}

impl Entry {
    pub fn new(facts: Vec<Rc<Fact>>) -> Self {
        Self { facts, damaged: Vec::new() }
    }

    /// A damaged line costs only itself.
    pub fn parse(text: &str) -> Self {
        let mut entry = Self::default();
        for line in text.split('\n') {
            match serde_json::from_str::<Fact>(line) {
                Ok(fact) if fact.impossible_field().is_none() => entry.facts.push(Rc::new(fact)),
                unsound => {
                    entry.facts.extend(unsound.ok().and_then(sound_part).map(Rc::new));
                    entry.damaged.push(line.into());
                }
            }
        }
        entry
    }

    /// `None` if there is nothing in it.
    pub fn text(&self) -> Option<String> {
        let lines =
            Vec::from_iter(self.facts.iter().map(|fact| fact.to_line()).chain(self.damaged.iter().cloned()));
        if lines.is_empty() { None } else { Some(lines.join("\n")) }
    }

    pub fn replace(&mut self, old: &Rc<Fact>, new: &Rc<Fact>) {
        for fact in self.facts.iter_mut().filter(|fact| *fact == old) {
            *fact = new.clone();
        }
    }

    /// A restore's entry is left as it is by later acts, so that it can be undone as one.
    pub fn is_restore(&self) -> bool {
        self.facts.first().is_some_and(|fact| matches!(fact.says, Statement::Restored(_)))
    }
}

/// A game with an impossible round keeps its players and the rounds before that one.
fn sound_part(Fact { stamp, says }: Fact) -> Option<Fact> {
    let Statement::Game(game) = says else { return None };
    let moves = game.moves.as_ref()?.sound_part();
    let fact = Fact { stamp, says: Statement::Game(StoredGame { moves, ..game }) };
    if fact.impossible_field().is_none() { Some(fact) } else { None }
}
