use yew::prelude::*;

use super::use_window_event;
use crate::browser::history;

/// Calls `on_back` when the browser's Back is pressed while `open` names something that is open.
#[hook]
pub fn use_back(open: Option<&'static str>, on_back: Callback<()>) {
    use_effect_with(open, |&open| {
        if let Some(name) = open {
            history::opened(name);
        }
        move || {
            if let Some(name) = open {
                history::closed(name);
            }
        }
    });
    let hear = move |_| {
        if open.is_some() && history::is_at_table() {
            on_back.emit(());
        }
    };
    use_window_event("popstate", hear.into());
}
