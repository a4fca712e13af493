//! Surviving a power cut. A browser may put `localStorage` on disk a minute late, so each write is also
//! kept in IndexedDB, and a start takes in those that the store has lost.

mod effects;
mod hooks;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use model::{save::Write, sorting::CompactSort};
use yew::prelude::*;

use crate::table::{Runtime, Snapshot};

/// How many writes are kept. That is many minutes of the quickest play.
const KEPT: usize = 500;

#[derive(PartialEq, Properties)]
pub struct JournalProps {
    pub runtime: Runtime,
    /// Every act changes this, which makes the journal copy the new writes.
    pub saved: Snapshot,
}

/// Keeps the journal for as long as it is drawn. It shows nothing.
#[component]
pub fn Journal(JournalProps { runtime, saved }: &JournalProps) -> Html {
    hooks::use_journal(runtime, saved);
    Html::default()
}

/// The writes to delete: all but the latest of those that are still true of the store.
fn outdated(writes: Vec<Write>, is_true: impl Fn(&Write) -> bool) -> Vec<Write> {
    let (mut current, mut outdated): (Vec<Write>, Vec<Write>) = writes.into_iter().partition(is_true);
    current.compact_sort_by_key(|write| Reverse(write.number));
    outdated.extend(current.into_iter().skip(KEPT));
    outdated
}
