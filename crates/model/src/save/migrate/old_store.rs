//! Reading every key of an earlier format.

use super::{earlier::Earlier, format2, format3};
use crate::{
    facts::{EventSubject, Facts, Subject},
    id::Id,
    platform::Platform,
    save::{head::version_of, key::Key, ledger::Ledger},
};

/// A key of an earlier format, and its text.
pub struct OldKey {
    pub name: String,
    pub format: u32,
    pub kind: String,
    pub id: Option<Id>,
    pub text: String,
}

/// Text that cannot be read.
pub struct Damage {
    pub key: String,
    pub text: String,
    /// It may hold a friend's invitation.
    pub is_private: bool,
    /// The player has not been told of it.
    pub is_new: bool,
}

pub struct OldStore {
    pub earlier: Earlier,
    pub damaged: Vec<Damage>,
    /// A later format has written under an old key.
    pub is_newer: bool,
}

impl OldStore {
    pub fn read(ledger: &Ledger, known: &Facts, platform: &dyn Platform) -> Self {
        let mut keys = Vec::new();
        for name in ledger.keys() {
            if let (Key::Earlier(format, kind, id), Some(text)) = (Key::parse(&name), ledger.get(&name)) {
                keys.push(OldKey { format, kind: kind.into(), id, text, name: name.clone() });
            }
        }
        keys.sort_by(|one, other| (one.format, &one.name).cmp(&(other.format, &other.name)));
        let (of_format_3, older): (Vec<_>, Vec<_>) = keys.iter().partition(|key| key.format == 3);

        let mut earlier = Earlier::default();
        let has_event = |id| known.get(Subject::Event(id, EventSubject::Opening)).is_some();
        let mut damaged = format3::store(&mut earlier, &of_format_3, &has_event);
        damaged.extend(format2::store(&mut earlier, &older, known, platform));
        let is_newer = keys.iter().any(OldKey::is_newer);
        Self { earlier, damaged: damaged.into_iter().map(OldKey::damage).collect(), is_newer }
    }
}

impl OldKey {
    fn was_set_aside(&self) -> bool {
        self.kind.starts_with("damaged")
    }

    /// Format 3 gave its version in one key only.
    fn is_newer(&self) -> bool {
        let has_version = !self.was_set_aside() && (self.format < 3 || self.kind == "current");
        has_version && version_of(&self.text).is_some_and(|version| version > self.format.max(2))
    }

    fn damage(&self) -> Damage {
        // Before format 3, text that was set aside did not say where it came from.
        let is_private = match &*self.kind {
            "game" | "table" | "regret" | "damaged-game" => true,
            kind => kind == "damaged" && self.format < 3,
        };
        Damage { key: self.name.clone(), text: self.text.clone(), is_private, is_new: !self.was_set_aside() }
    }
}
