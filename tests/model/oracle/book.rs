//! The oracle: what should be there, as plain lists of names. It shares no code with the game.

use std::collections::BTreeMap;

use model::id::Id;

/// Something that was played: a game under way with its moves, or a result with its winner first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Line {
    pub is_game: bool,
    pub names: [String; 2],
    pub moves: String,
    /// The removal that holds it.
    pub removed_by: Option<Id>,
}

#[derive(Clone, Debug, Default)]
pub struct Book {
    pub lines: BTreeMap<Id, Line>,
    /// Whether each removal was a clear.
    pub removals: BTreeMap<Id, bool>,
    /// A merge that can still be undone: this name stands for that one.
    pub alias: Option<(String, String)>,
}

impl Book {
    /// What a player should see, or be able to bring back.
    pub fn expected(&self) -> BTreeMap<Id, Line> {
        let mut book = self.clone();
        book.settle_merge();
        book.lines
    }

    pub fn settle_merge(&mut self) {
        if let Some((from, to)) = self.alias.take() {
            self.replace(&from, &to, true);
        }
    }

    /// A rename takes along all but what was cleared.
    pub fn replace(&mut self, from: &str, to: &str, cleared_too: bool) {
        for line in self.lines.values_mut() {
            if cleared_too || !line.removed_by.is_some_and(|removal| self.removals[&removal]) {
                line.names.iter_mut().filter(|name| *name == from).for_each(|name| *name = to.into());
            }
        }
    }

    pub fn remove(&mut self, removal: Id, is_clear: bool, goes: impl Fn(Id, &Line) -> bool) {
        self.removals.insert(removal, is_clear);
        for (_, line) in
            self.lines.iter_mut().filter(|(id, line)| line.removed_by.is_none() && goes(**id, line))
        {
            line.removed_by = Some(removal);
        }
    }

    pub fn bring_back(&mut self, removal: Id) {
        self.lines.values_mut().for_each(|line| _ = line.removed_by.take_if(|&mut by| by == removal));
    }

    /// The only way, but for taking back a resignation or a restore, in which anything disappears.
    pub fn erase(&mut self) {
        self.lines.retain(|_, line| line.removed_by.is_none());
    }
}
