//! Where the coach's reducers meet the browser.

use std::rc::Rc;

use gloo_timers::callback::Interval;
use serde::{Serialize, de::DeserializeOwned};
use yew::prelude::*;

use crate::{
    browser::{self, calendar, coach::perform, open_puzzle},
    components::hooks::{use_pure_reducer, use_runtime, use_window_event},
    page::{Reducer, coach::CoachEffect},
};

/// In milliseconds.
const DATE_CHECK: u32 = 1000;

/// Holds a screen's reducer. It is sent `on_copied` once something to share is on the clipboard.
#[hook]
pub fn use_coach<S, Start>(start: Start, on_copied: Option<S::Intent>) -> (Rc<S>, Callback<S::Intent>)
where
    S: Reducer<Effect = CoachEffect>,
    S::Intent: Clone,
    Start: FnOnce() -> S,
{
    let runtime = use_runtime();
    use_pure_reducer(start, move |effect, send: &Callback<S::Intent>| {
        let (send, on_copied) = (send.clone(), on_copied.clone());
        perform(effect, &runtime, move || on_copied.into_iter().for_each(|intent| send.emit(intent)));
    })
}

/// Whether the tab is in view.
#[hook]
fn use_visible() -> bool {
    let redraw = use_force_update();
    use_window_event("visibilitychange", Callback::from(move |_| redraw.force_update()));
    browser::is_visible()
}

/// The local date. It is looked up again and again, as a device that sleeps would miss a timer for midnight.
#[hook]
pub fn use_today() -> u32 {
    let today = use_state_eq(calendar::today);
    let setter = today.setter();
    use_memo((), |()| Interval::new(DATE_CHECK, move || setter.set(calendar::today())));
    *today
}

/// Keeps the open puzzle's day for a reload, until the puzzle is left.
#[hook]
pub fn use_day_kept(day: Option<u32>) {
    use_effect_with(day, |&day| {
        open_puzzle::set_day(day);
        || _ = open_puzzle::set_day(None)
    });
}

/// Keeps the engine at a question while the tab is in view, and reports it with its answer.
#[hook]
pub fn use_answer<Q, A>(question: Option<Q>, on_answer: Callback<(Q, Option<A>)>)
where
    Q: Serialize + Clone + PartialEq + 'static,
    A: DeserializeOwned + 'static,
{
    let (runtime, visible) = (use_runtime(), use_visible());
    use_effect_with(question.filter(|_| visible), move |question| {
        let pending = question.as_ref().and_then(|question| {
            let asked = question.clone();
            runtime.engine.ask(question, on_answer.reform(move |answer| (asked.clone(), answer)))
        });
        || drop(pending)
    });
}
