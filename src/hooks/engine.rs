use serde::{Serialize, de::DeserializeOwned};
use yew::prelude::*;

use super::use_window_event;
use crate::browser::{self, engine::EngineWorker};

/// Keeps the engine at a question while the tab is in view, and reports the question with its answer.
#[hook]
pub fn use_answer<Q, A>(engine: &EngineWorker, question: Option<Q>, on_answer: Callback<(Q, Option<A>)>)
where
    Q: Serialize + Clone + PartialEq + 'static,
    A: DeserializeOwned + 'static,
{
    let engine = engine.clone();
    let is_visible = use_visible();
    use_effect_with(if is_visible { question } else { None }, move |question| {
        let pending = question.as_ref().and_then(|question| {
            let asked = question.clone();
            engine.ask(question, on_answer.reform(move |answer| (asked.clone(), answer)))
        });
        || drop(pending)
    });
}

/// Whether the tab is in view.
#[hook]
fn use_visible() -> bool {
    let redraw = use_force_update();
    use_window_event("visibilitychange", Callback::from(move |_| redraw.force_update()));
    browser::is_visible()
}
