//! Turning what formats 1 to 3 wrote into facts.
//!
//! [`format2`] and [`format3`] read a store or a backup into one [`Earlier`], and [`steps`] makes facts of that.
//! Each old key is removed just after the facts that replace it are written. So the page may die at any point
//! and start again, and a store that is nearly full gains room as it goes.

mod earlier;
mod event;
mod format2;
mod format3;
mod old_store;
mod steps;

use std::rc::Rc;

use earlier::Earlier;
use old_store::OldStore;
use serde_json::Value;

use super::{BackupError, Session, entry::Entry, key::EntryKey};
use crate::{
    facts::{Fact, Facts, Subject},
    id::Id,
};

/// Rewrites every key of an earlier format.
pub(crate) fn store(session: &mut Session) {
    if !std::mem::take(&mut session.ledger.has_earlier_keys) {
        return;
    }
    let known = session.data().facts().clone();
    let old = OldStore::read(&session.ledger, &known, session.platform());
    if old.is_newer {
        session.ledger.is_newer = true;
        return;
    }
    for step in steps::of(old.earlier, &known, session.platform()) {
        let is_private = step.facts.iter().any(|fact| matches!(fact.subject(), Subject::FriendGame(_)));
        queue(session, Entry::new(step.facts), is_private, step.replaces);
    }
    for damage in old.damaged {
        session.new_damage += u32::from(damage.is_new);
        let entry = Entry { facts: Vec::new(), damaged: damage.text.split('\n').map(String::from).collect() };
        queue(session, entry, damage.is_private, vec![damage.key]);
    }
    session.rebuild();
    session.finish_writing();
}

/// The key comes from the text, so two tabs that migrate at once write one copy.
fn queue(session: &mut Session, entry: Entry, is_private: bool, replaces: Vec<String>) {
    let id = entry.text().map_or(Id(0), |text| Id::of_text(&text).with(1));
    session.ledger.queue(EntryKey { id, is_private }, entry, replaces);
}

/// The facts of an earlier format's backup.
pub(super) fn backup(version: u64, tree: &Value, session: &Session) -> Result<Vec<Rc<Fact>>, BackupError> {
    let (ours, platform) = (session.data().facts(), session.platform());
    let earlier: Earlier = match version {
        3 => format3::backup(tree)?,
        _ => format2::backup(tree, ours, platform)?,
    };
    let facts = steps::of(earlier, &Facts::default(), platform).into_iter().flat_map(|step| step.facts);
    // What those formats left undated is dated now, which must not make a second restore differ from the first.
    let as_known = |fact: Rc<Fact>| match ours.get(fact.subject()) {
        Some(own) if own.stamp == fact.stamp && fact.subject().is_shared() => own.clone(),
        _ => fact,
    };
    Ok(facts.map(as_known).collect())
}
