use yew::prelude::*;

use crate::browser::paste;

/// A `paste` handler that keeps a text out of its field unless it `fits`, and reports that text. The browser can
/// take seconds to insert a very large one.
#[hook]
pub fn use_refused_paste(fits: fn(&str) -> bool, on_refuse: Callback<String>) -> Callback<Event> {
    Callback::from(move |event: Event| {
        if let Some(text) = paste::text(&event)
            && !fits(&text)
        {
            event.prevent_default();
            on_refuse.emit(text);
        }
    })
}
