use std::collections::VecDeque;

use rules::QuickMap;

use super::Store;

/// A key's new text, or `None` to remove it.
pub(super) type Write = (String, Option<String>);

/// The store as this tab means it to be: what is there, under what has still to be written.
///
/// Writes reach the store in order, and stop at the first that is refused. So the store only ever holds
/// a state that the game has passed through, wherever the page dies or the room runs out.
pub(super) struct Outbox {
    store: Option<Box<dyn Store>>,
    queue: VecDeque<Write>,
    /// The last text that the queue has for each key.
    waiting: QuickMap<String, Option<String>>,
}

impl Outbox {
    pub fn new(store: Option<Box<dyn Store>>) -> Self {
        Self { store, queue: VecDeque::new(), waiting: QuickMap::default() }
    }

    /// Every key that holds something.
    pub fn keys(&self) -> Vec<String> {
        let mut keys = self.store.as_ref().map_or_else(Vec::new, |store| store.keys());
        keys.retain(|key| !self.waiting.contains_key(key));
        keys.extend(self.waiting.iter().filter(|(_, text)| text.is_some()).map(|(key, _)| key.clone()));
        keys
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.waiting.get(key).cloned().unwrap_or_else(|| self.store.as_ref()?.get(key))
    }

    /// Queues a write behind all earlier ones.
    pub fn put(&mut self, (key, text): Write) {
        if self.queue.back().is_some_and(|last| last.0 == key) {
            self.queue.pop_back();
        }
        self.waiting.insert(key.clone(), text.clone());
        self.queue.push_back((key, text));
    }

    /// Forgets what waits for a key.
    pub fn withdraw(&mut self, key: &str) {
        if self.waiting.remove(key).is_some() {
            self.queue.retain(|write| write.0 != key);
        }
    }

    /// Removes a key ahead of the queue. That cannot fail, and may make the room that the queue needs.
    pub fn erase(&mut self, key: &str) {
        self.withdraw(key);
        self.write(key, None);
    }

    /// Writes until the store refuses. Returns whether all is saved.
    pub fn flush(&mut self) -> bool {
        while let Some((key, text)) = self.queue.front() {
            if !self.write(key, text.as_deref()) {
                return false;
            }
            self.queue.pop_front();
        }
        self.waiting.clear();
        true
    }

    /// Makes every write at once, or leaves the store as it was.
    pub fn write_all(&self, writes: &[Write]) -> bool {
        let mut replaced = Vec::new();
        let is_written = writes.iter().all(|(key, text)| {
            replaced.push((key, self.get(key)));
            self.write(key, text.as_deref())
        });
        if !is_written {
            // Each fitted before, and all that was written since has been taken back.
            replaced.iter().rev().for_each(|(key, old)| _ = self.write(key, old.as_deref()));
        }
        is_written
    }

    /// Moves a text to another key, without ever losing it to a full store.
    pub fn rename(&mut self, from: String, to: String, text: String) {
        // Text that is too long to be held twice is removed first, once its new key has room.
        if !self.write(&to, Some(&text)) && self.write(&to, Some("")) {
            self.write(&from, None);
        }
        self.put((to, Some(text)));
        self.put((from, None));
    }

    fn write(&self, key: &str, text: Option<&str>) -> bool {
        let Some(store) = &self.store else { return false };
        match text {
            Some(text) => store.set(key, text),
            None => {
                store.remove(key);
                true
            }
        }
    }
}
