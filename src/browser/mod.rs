//! Every effect on the browser, one to a file. A call that the browser refuses
//! gives `None` or does nothing; none of them panics.

pub mod address;
pub mod calendar;
pub mod canvas;
pub mod coach;
mod dialogs;
pub mod engine;
mod event;
pub mod files;
pub mod focus;
pub mod friend;
pub mod history;
pub mod keys;
pub mod language;
pub mod open_puzzle;
pub mod platform;
pub mod runtime;
pub mod second_press;
pub mod share;
mod sound;
pub mod start;
pub mod storage;

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Document, Element, Event};

pub fn document() -> Option<Document> {
    web_sys::window()?.document()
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
    let window = web_sys::window()?;
    Some(EventListener::new(&window, event, hear))
}
