//! Holds the table's state, and keeps its listeners, timers and engine running.

use std::rc::Rc;

use gloo_timers::callback::Interval;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::{Dialog, Intent, Runtime, Screen, TableState, Visit, effects, history, subscriptions, welcome};
use crate::{
    browser::{self, keys, second_press},
    hooks::{use_answer, use_back, use_timeout, use_window_event},
    reducer::use_reducer_with_effects,
};

/// In milliseconds.
const SAVE_RETRY: u32 = 2000;

#[hook]
pub fn use_table(visit: &Visit) -> (Rc<TableState>, Runtime) {
    let (table, send) = use_reducer_with_effects(visit, || TableState::new(visit.saved.snapshot()));
    let runtime = Runtime::clone(&use_memo((), |()| Runtime::new(visit.saved.clone(), send.clone())));
    // Not in an effect, so that they are listening before the first frame is painted.
    use_memo((), |()| (effects::watch(&runtime), second_press::enforce()));

    let on_time = send.reform(|action| {
        second_press::note_automatic_press(".countdown");
        Intent::Act(action)
    });
    use_timeout(subscriptions::timer(&table), on_time);
    use_effect_with(welcome::game(&table), |game| effects::keep_welcomed(game.as_deref()));
    use_engine(&table, &runtime);
    use_save_retry(subscriptions::retries_saving(&table), runtime.clone());
    use_keyboard(table.uses_keyboard, send.clone());
    use_back(history::open_name(&table), send.reform(|()| Intent::Show(Screen::Table)));
    (table, runtime)
}

#[hook]
fn use_engine(table: &TableState, runtime: &Runtime) {
    let on_answer = runtime.send.reform(|(request, response)| Intent::Answered(request, response));
    use_answer(&runtime.engine, subscriptions::request(table), on_answer);
    use_timeout(subscriptions::reply_pause(table), runtime.send.reform(Intent::Paused));
    let engine = runtime.engine.clone();
    use_effect_with(table.visible, move |&visible| {
        if !visible {
            engine.rest();
        }
    });
}

#[hook]
fn use_save_retry(wanted: bool, runtime: Runtime) {
    use_effect_with(wanted, |&wanted| {
        let interval = wanted.then(|| Interval::new(SAVE_RETRY, move || runtime.sync(Some(Vec::new()))));
        || drop(interval)
    });
}

/// Has Escape press the safe answer to whatever is being asked, has `?` on the board list the keys, and
/// notices a player who uses the keyboard.
#[hook]
fn use_keyboard(noticed: bool, send: Callback<Intent>) {
    let hear = move |event: Event| {
        let Some(event) = event.dyn_ref().filter(|event| keys::is_for_game(event)) else { return };
        let key = event.key();
        if key == "Escape" {
            if let Some(button) = browser::find("[data-safe]") {
                button.unchecked_ref::<HtmlElement>().click();
            }
        } else if ["?", "؟"].contains(&key.as_str()) && browser::target(event, ".board").is_some() {
            send.emit(Intent::Open(Dialog::Keys));
        } else if !noticed && (key == "Tab" || key.starts_with("Arrow") || keys::digit(event).is_some()) {
            send.emit(Intent::KeyboardUsed);
        }
    };
    use_window_event("keydown", hear.into());
}
