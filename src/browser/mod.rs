//! The browser, one API to a file. It knows no feature, and only hooks and effects use it.
//!
//! A call that the browser refuses fails or does nothing; none of them panics.

pub mod address;
pub mod calendar;
pub mod canvas;
pub mod engine;
pub mod files;
pub mod focus;
pub mod history;
pub mod journal;
pub mod keys;
pub mod language;
pub mod paste;
pub mod platform;
pub mod second_press;
pub mod share;
pub mod sound;
pub mod start;
pub mod storage;
pub mod tab_storage;
pub mod title;
pub mod wake_lock;

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Document, Element, Event, Window};

/// `None` outside a browser, as when a native test renders a component.
pub fn window() -> Option<Window> {
    if cfg!(target_arch = "wasm32") { web_sys::window() } else { None }
}

pub fn document() -> Option<Document> {
    window()?.document()
}

pub fn find(selector: &str) -> Option<Element> {
    document()?.query_selector(selector).ok()?
}

/// What the build wrote in one of the page's `meta` tags.
pub fn meta(name: &str) -> Option<String> {
    find(&format!("meta[name={name}]"))?.get_attribute("content")
}

pub fn is_visible() -> bool {
    document().is_some_and(|document| !document.hidden())
}

/// The event's target, or its nearest ancestor, that a selector matches.
pub fn target(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_ref::<Element>()?.closest(selector).ok()?
}

/// Listens to the window, until the result is dropped.
pub fn listen(event: &'static str, hear: impl FnMut(&Event) + 'static) -> Option<EventListener> {
    let window = window()?;
    Some(EventListener::new(&window, event, hear))
}

/// Whether the browser reports a network.
pub fn has_network() -> bool {
    window().is_some_and(|window| window.navigator().on_line())
}

/// Whether the player is using this tab, of all that are open.
pub fn has_focus() -> bool {
    document().is_some_and(|document| document.has_focus() == Ok(true))
}
