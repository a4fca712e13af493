//! Keeps the play for as long as the tab lives, apart from all that the tablet has saved.

use gloo_storage::{SessionStorage, Storage};
use model::event::DesksLink;
use yew::Callback;

use super::{KeepPlay, Tablet, TabletIntent, TabletPlay};
use crate::{browser::tab_storage, reducer::Perform};

const KEY: &str = "bee-and-sunflower:tablet";

impl Perform for Tablet {
    type Host = ();

    fn perform(KeepPlay(link, play): KeepPlay, (): &(), _: &Callback<TabletIntent>) {
        if tab_storage::is_available() {
            _ = SessionStorage::set(KEY, (link, play));
        }
    }
}

/// What was done with this link before a reload.
pub fn kept_play(link: &DesksLink) -> TabletPlay {
    if !tab_storage::is_available() {
        return TabletPlay::default();
    }
    match SessionStorage::get::<(DesksLink, TabletPlay)>(KEY) {
        Ok((kept, play)) if kept == *link => play,
        _ => TabletPlay::default(),
    }
}
