use std::collections::VecDeque;

use super::{Store, encode, key};
use crate::game::{Game, Part};

/// What the store has still to be told, in the order that keeps it sound if the
/// page dies after any one write.
#[derive(Default)]
pub struct Outbox {
    /// Entries to set aside, before anything overwrites them.
    damaged: Vec<(Part, String)>,
    changed: VecDeque<Part>,
    /// The table and the settings, as last read or written.
    seen: [Option<String>; 2],
}

impl Outbox {
    /// Queues parts behind all that changed earlier. So a finished tournament's
    /// table is never replaced before its result is safe.
    pub fn add(&mut self, parts: Vec<Part>) {
        self.changed.retain(|part| !parts.contains(part));
        self.changed.extend(parts);
    }

    /// Drops a waiting change, as another tab has made a later one.
    pub fn withdraw(&mut self, part: Part) {
        self.changed.retain(|&waiting| waiting != part);
    }

    pub fn set_aside(&mut self, part: Part, text: String) {
        self.damaged.push((part, text));
    }

    pub fn damaged(&self) -> impl Iterator<Item = &str> {
        self.damaged.iter().map(|(_, text)| text.as_str())
    }

    /// Notes what the store holds for a part, and says whether that could be news.
    pub fn observe(&mut self, part: Part, text: Option<&str>) -> bool {
        let seen = match part {
            Part::Table => &mut self.seen[0],
            Part::Settings => &mut self.seen[1],
            Part::Result(_) | Part::Name(_) => return true,
        };
        std::mem::replace(seen, text.map(str::to_owned)).as_deref() != text
    }

    /// Writes until the store refuses. `None` if anything is left waiting.
    pub fn flush(&mut self, game: &Game, store: &dyn Store) -> Option<()> {
        // Removals cannot fail, and may make the room that the rest needs.
        self.changed.retain(|&part| {
            game.has(part) || {
                store.remove(&key::of(part));
                false
            }
        });
        while let Some((part, text)) = self.damaged.last() {
            move_aside(store, &key::of(*part), text)?;
            self.damaged.pop();
        }
        while let Some(&part) = self.changed.front() {
            let text = encode::entry(game, part);
            store.set(&key::of(part), text.as_deref()?).then_some(())?;
            self.observe(part, text.as_deref());
            self.changed.pop_front();
        }
        Some(())
    }
}

/// Text that is too long to be held twice is removed first, once its new key has room.
fn move_aside(store: &dyn Store, key: &str, text: &str) -> Option<()> {
    let aside = key::aside(text);
    let copied = store.set(&aside, text);
    (copied || store.set(&aside, "")).then_some(())?;
    if store.get(key).as_deref() == Some(text) {
        store.remove(key);
    }
    (copied || store.set(&aside, text)).then_some(())
}
