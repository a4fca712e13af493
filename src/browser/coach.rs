//! Carries out the effects of a review, a puzzle or the guided game.

use bee_and_sunflower::{
    changes::{Action, Amendment},
    save::Settings,
};
use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Element, Storage, Url};
use yew::Callback;

use super::{address, keys, language::Words, runtime::Runtime, share, sound};
use crate::page::coach::CoachEffect;

pub fn perform(effect: CoachEffect, runtime: &Runtime, on_copied: impl FnOnce() + 'static) {
    match effect {
        CoachEffect::Tell(intent) => runtime.send.emit(intent),
        CoachEffect::Sound(cue) => {
            if runtime.read(|session| session.data().settings.sound) {
                sound::play(cue);
            }
        }
        CoachEffect::Solved(day) => _ = runtime.apply(Amendment::SolvePuzzle(day)),
        CoachEffect::Guided => {
            let settings = runtime.read(|session| session.data().settings);
            _ = runtime.apply(Action::Configure(Settings { guided: true, ..settings }));
        }
        CoachEffect::Share(line) => {
            pass_on(
                format!("{}\n{}", Words::current().say(&line), address::bare().unwrap_or_default()),
                on_copied,
            );
        }
        CoachEffect::ShareRound(fragment) => {
            pass_on(address::bare().unwrap_or_default() + &fragment, on_copied)
        }
    }
}

fn pass_on(text: String, on_copied: impl FnOnce() + 'static) {
    spawn_local(async move {
        let is_shared = share::by_sheet(|data| data.set_text(&text)).await.is_some();
        if !is_shared && share::by_clipboard(&text).await.is_some() {
            on_copied();
        }
    });
}

/// Puts a round's fragment in the address, or takes it out. Any other fragment stays.
pub fn show_in_address(fragment: Option<&str>) -> Option<()> {
    let window = web_sys::window()?;
    let (url, history) = (Url::new(&window.location().href().ok()?).ok()?, window.history().ok()?);
    url.set_hash(fragment.or(address::round().and(Some("")))?);
    history.replace_state_with_url(&history.state().ok()?, "", Some(&url.href())).ok()
}

/// A key that moves along a line of moves.
pub enum LineKey {
    Previous,
    Next,
    First,
    Last,
}

/// Hears those keys until dropped, ahead of the board. Within the board, the arrows stay its own.
pub fn hear_line_keys(hear: Callback<LineKey>) -> Option<EventListener> {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let window = web_sys::window()?;
    Some(EventListener::new_with_options(&window, "keydown", options, move |event| {
        let Some(event) = event.dyn_ref().filter(|event| keys::is_for_game(event)) else { return };
        let is_mirrored = super::find("html[dir=rtl]").is_some();
        let key = match event.key().as_str() {
            "Home" => LineKey::First,
            "End" => LineKey::Last,
            _ if super::target(event, "[data-square]").is_some() => return,
            arrow @ ("ArrowLeft" | "ArrowRight") if (arrow == "ArrowLeft") == is_mirrored => LineKey::Next,
            "ArrowLeft" | "ArrowRight" => LineKey::Previous,
            _ => return,
        };
        event.prevent_default();
        event.stop_propagation();
        hear.emit(key);
    }))
}

/// Scrolls a list, and nothing around it, until an item is in its middle.
pub fn centre(list: &str, item: &str) -> Option<()> {
    let middle = |element: &Element| {
        let edges = element.get_bounding_client_rect();
        (edges.x() + edges.width() / 2.0, edges.y() + edges.height() / 2.0)
    };
    let (list, item) = (super::find(list)?, super::find(item)?);
    let (from, to) = (middle(&list), middle(&item));
    list.scroll_by_with_x_and_y(to.0 - from.0, to.1 - from.1);
    Some(())
}

/// Where a tab notes the day of its open puzzle, which a reload after midnight could not otherwise tell.
const OPEN_PUZZLE: &str = "bee-and-sunflower:open-puzzle";

fn tab_storage() -> Option<Storage> {
    web_sys::window()?.session_storage().ok()?
}

/// The day of the puzzle that was open when the tab was reloaded.
pub fn open_puzzle() -> Option<u32> {
    tab_storage()?.get_item(OPEN_PUZZLE).ok()??.parse().ok()
}

pub fn note_open_puzzle(day: Option<u32>) -> Option<()> {
    match day {
        Some(day) => tab_storage()?.set_item(OPEN_PUZZLE, &day.to_string()).ok(),
        None => tab_storage()?.remove_item(OPEN_PUZZLE).ok(),
    }
}
