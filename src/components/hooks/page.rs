use std::rc::Rc;

use gloo_timers::callback::Interval;
use yew::prelude::*;

use super::{reducer::use_reducer_handle, use_timeout};
use crate::{
    browser::{
        runtime::{Runtime, Saved},
        second_press,
    },
    page::{Arrival, Intent, Page, subscriptions},
};

/// In milliseconds.
const SAVE_RETRY: u32 = 2000;

/// The page, with its listeners and subscriptions running.
#[hook]
pub fn use_page(saved: &Saved, arrival: &Arrival) -> (Rc<Page>, Runtime) {
    let performer = saved.clone();
    let reducer = use_reducer_handle(
        || Page::new(saved.snapshot()),
        move |effect, send| performer.perform(effect, send),
    );
    let runtime = Runtime::clone(&use_memo((), |()| Runtime::new(saved.clone(), reducer.send.clone())));

    // Not in an effect: Yew may let the browser paint before those, and the first frame would then
    // lack the link's set-up or the mark of an early tap.
    use_memo((), |()| {
        let listeners = (runtime.watch(), second_press::enforce());
        reducer.send.emit(Intent::Arrived(arrival.clone()));
        listeners
    });
    let page = reducer.state();
    use_timeout(subscriptions::timer(&page), reducer.send.reform(Intent::Act));
    use_engine(&page, runtime.clone());
    use_save_retry(subscriptions::retries_saving(&page), runtime.clone());
    (page, runtime)
}

#[hook]
fn use_engine(page: &Page, runtime: Runtime) {
    use_effect_with((subscriptions::request(page), page.visible), move |(request, visible)| {
        if !visible {
            runtime.engine.rest();
        }
        let pending = request.as_ref().and_then(|request| {
            let asked = request.clone();
            runtime
                .engine
                .ask(request, runtime.send.reform(move |response| Intent::Answered(asked.clone(), response)))
        });
        || drop(pending)
    });
}

#[hook]
fn use_save_retry(wanted: bool, runtime: Runtime) {
    use_effect_with(wanted, |&wanted| {
        let interval = wanted.then(|| Interval::new(SAVE_RETRY, move || runtime.sync(Some(Vec::new()))));
        || drop(interval)
    });
}
