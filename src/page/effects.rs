//! The timers, listeners and engine questions that the page's state calls for.
//! Each is dropped, and so cancelled, when the state no longer calls for it.

use bee_and_sunflower::{Action, Cell, engine::Answer};
use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::{Intent, Mode, Page, Thought};
use crate::browser::{storage, visibility, worker::Engine};

// In milliseconds. The stylesheet's countdown lasts as long as the first.
const ROUND_PAUSE: u32 = 3000;
const REPLY_PAUSE: u32 = 500;
const REPLY_PAUSE_AFTER_SEARCH: u32 = 100;
const SAVE_RETRY: u32 = 2000;

/// The page, and the way to send it intents.
#[hook]
pub fn use_page(early_tap: Option<Cell>) -> (UseReducerHandle<Page>, Callback<Intent>) {
    let page = use_reducer(move || Page::open(early_tap));
    let tools = use_memo((), |()| {
        let dispatcher = page.dispatcher();
        let send = Callback::from(move |intent| dispatcher.dispatch(intent));
        let listeners =
            (storage::watch(send.reform(Intent::Sync)), visibility::watch(send.reform(Intent::Visible)));
        (send, Engine::default(), listeners)
    });
    let (send, engine, _) = &*tools;

    use_effect_with(page.question(), {
        let (send, engine) = (send.clone(), engine.clone());
        move |question| {
            let pending = question.as_ref().and_then(|question| {
                let asked = question.clone();
                engine.ask(question, send.reform(move |answer| Intent::Answered(asked.clone(), answer)))
            });
            || drop(pending)
        }
    });
    use_delayed(next_step(&page), send);
    use_retry(page.is_store_full(), send);
    (page.clone(), send.clone())
}

/// What happens by itself next, and how soon.
fn next_step(page: &Page) -> Option<(u32, Action)> {
    let moment = page.game.moment();
    match page.turn.thought {
        // A reply would take away a question that the player is answering.
        Thought::Answered(Answer::Move { square, simulations }) if page.turn.mode == Mode::Play => {
            let pause = if simulations > 0 { REPLY_PAUSE_AFTER_SEARCH } else { REPLY_PAUSE };
            Some((pause, Action::Reply(moment, square)))
        }
        _ => page.is_clearing().then_some((ROUND_PAUSE, Action::NextRound(moment))),
    }
}

#[hook]
fn use_delayed(step: Option<(u32, Action)>, send: &Callback<Intent>) {
    let send = send.clone();
    use_effect_with(step, |step| {
        let timeout =
            step.clone().map(|(delay, action)| Timeout::new(delay, move || send.emit(Intent::Act(action))));
        || drop(timeout)
    });
}

/// A store gives no sign when it has room again, so keep trying it.
#[hook]
fn use_retry(full: bool, send: &Callback<Intent>) {
    let send = send.clone();
    use_effect_with(full, |&full| {
        let retry = move || send.emit(Intent::Sync(Some(Vec::new())));
        let interval = full.then(|| gloo_timers::callback::Interval::new(SAVE_RETRY, retry));
        || drop(interval)
    });
}
