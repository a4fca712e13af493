//! Whether the tab is in view.

use gloo_events::EventListener;
use yew::Callback;

pub fn is_visible() -> bool {
    super::document().is_some_and(|document| !document.hidden())
}

pub fn watch(changed: Callback<bool>) -> Option<EventListener> {
    let document = super::document()?;
    Some(EventListener::new(&document, "visibilitychange", move |_| changed.emit(is_visible())))
}
