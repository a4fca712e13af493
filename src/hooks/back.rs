use yew::prelude::*;

use super::use_window_event;
use crate::browser::history;

/// Has the browser's Back close something, for as long as that is open under a name.
#[hook]
pub fn use_back(open: Option<&'static str>, on_back: Callback<()>) {
    use_effect_with(open, |&open| {
        open.and_then(history::opened);
        move || _ = open.and_then(history::closed)
    });
    let hear = move |_| {
        if open.is_some() && history::is_at_table() {
            on_back.emit(());
        }
    };
    use_window_event("popstate", hear.into());
}
