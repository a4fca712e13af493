use super::{Store, key::Key};
use crate::id::{Id, QuickMap};

/// The store as this tab means it to be: what is there, under what has still to be written.
/// With no store, everything waits here.
pub struct Outbox {
    store: Option<Box<dyn Store>>,
    /// `None` is a removal.
    waiting: QuickMap<Key, Option<String>>,
    /// The order that keeps the store sound if the page dies after any one write.
    order: Vec<Key>,
    /// Entries to set aside, before anything overwrites them.
    damaged: Vec<(Key, String)>,
    /// What the keys that are read before every change held, as last read or written.
    seen: QuickMap<Key, Option<String>>,
}

impl Outbox {
    pub fn new(store: Option<Box<dyn Store>>) -> Self {
        let (waiting, seen) = Default::default();
        Self { store, waiting, order: Vec::new(), damaged: Vec::new(), seen }
    }

    pub fn has_store(&self) -> bool {
        self.store.is_some()
    }

    /// Every key that may hold something.
    pub fn keys(&self) -> Vec<Key> {
        let stored = self.store.as_ref().map_or_else(Vec::new, |store| store.keys());
        let stored = stored.iter().filter_map(|key| Key::from_full(key));
        stored.filter(|key| !self.waiting.contains_key(key)).chain(self.order.iter().copied()).collect()
    }

    pub fn get(&self, key: Key) -> Option<String> {
        let sound = |text: &String| !self.damaged.iter().any(|(at, damaged)| *at == key && damaged == text);
        self.waiting.get(&key).cloned().unwrap_or_else(|| self.stored(key).filter(sound))
    }

    fn stored(&self, key: Key) -> Option<String> {
        self.store.as_ref()?.get(&key.full())
    }

    /// Queues a write behind all earlier ones. So a finished tournament's table
    /// is never replaced before its result is safe.
    pub fn put(&mut self, key: Key, text: Option<String>) {
        self.withdraw(key);
        self.waiting.insert(key, text);
        self.order.push(key);
    }

    pub fn withdraw(&mut self, key: Key) {
        if self.waiting.remove(&key).is_some() {
            self.order.retain(|&waiting| waiting != key);
        }
    }

    /// Whether another tab has changed a key. Its change then replaces one that waits here.
    pub fn has_news(&mut self, key: Key) -> bool {
        let text = self.stored(key);
        let news = self.seen.get(&key) != Some(&text);
        if news {
            self.withdraw(key);
            self.seen.insert(key, text);
        }
        news
    }

    pub fn set_aside(&mut self, key: Key, text: String) {
        self.withdraw(key);
        self.damaged.push((key, text));
    }

    /// Every text that has been set aside, or is about to be.
    pub fn damaged(&self) -> Vec<String> {
        let aside = self.keys().into_iter().filter(|key| matches!(key, Key::Damaged(_)));
        aside
            .filter_map(|key| self.get(key))
            .chain(self.damaged.iter().map(|(_, text)| text.clone()))
            .collect()
    }

    /// Writes until the store refuses. Returns whether all that must be saved is.
    pub fn flush(&mut self) -> bool {
        if self.store.is_none() {
            return false;
        }
        // Removals cannot fail, and may make the room that the rest needs.
        self.send(|_, text| text.is_none());
        while let Some((key, text)) = self.damaged.pop() {
            if !self.move_aside(key, &text) {
                self.damaged.push((key, text));
                return false;
            }
        }
        let saved = self.send(|key, _| key != Key::Regret);
        if saved {
            // An offer to bring something back stays in this tab if there is no room for it.
            self.send(|_, _| true);
        }
        saved
    }

    /// Writes the waiting entries that pass a test, until one is refused.
    fn send(&mut self, test: fn(Key, Option<&str>) -> bool) -> bool {
        let mut room = true;
        for key in std::mem::take(&mut self.order) {
            let text = self.waiting.remove(&key).flatten();
            if room && test(key, text.as_deref()) {
                room = self.write(key, text.as_deref());
                if room {
                    continue;
                }
            }
            self.put(key, text);
        }
        room
    }

    fn write(&mut self, key: Key, text: Option<&str>) -> bool {
        let Some(store) = &self.store else { return false };
        match text {
            Some(text) if !store.set(&key.full(), text) => return false,
            Some(_) => {}
            None => store.remove(&key.full()),
        }
        if let Some(seen) = self.seen.get_mut(&key) {
            *seen = text.map(str::to_owned);
        }
        true
    }

    /// Writes every entry at once, or leaves the store as it was.
    pub fn write_all(&mut self, entries: &[(Key, Option<String>)]) -> bool {
        let mut replaced = Vec::new();
        let written = entries.iter().all(|(key, text)| {
            replaced.push((*key, self.stored(*key)));
            self.write(*key, text.as_deref())
        });
        if !written {
            // Each fitted before, and all that was written since has been taken back.
            replaced.iter().rev().for_each(|(key, old)| _ = self.write(*key, old.as_deref()));
        }
        written
    }

    /// The same text always gets the same key, so two tabs that find it keep one copy.
    /// Text that is too long to be held twice is removed first, once its new key has room.
    fn move_aside(&mut self, key: Key, text: &str) -> bool {
        let aside = Key::Damaged(Id::of_text(text));
        let copied = self.write(aside, Some(text));
        if !copied && !self.write(aside, Some("")) {
            return false;
        }
        if self.stored(key).as_deref() == Some(text) {
            self.write(key, None);
        }
        copied || self.write(aside, Some(text))
    }
}
