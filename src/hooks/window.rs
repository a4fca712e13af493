use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::browser;

/// Hears an event from anywhere in the page, for as long as the component is there.
#[hook]
pub fn use_window_event(name: &'static str, hear: Callback<Event>) {
    let latest = use_mut_ref(Callback::noop);
    latest.replace(hear);
    use_memo(name, |&name| {
        browser::listen(name, move |event| {
            let hear = latest.borrow().clone();
            hear.emit(event.clone());
        })
    });
}

/// Sends a value after so many milliseconds, unless a later render has asked for another.
#[hook]
pub fn use_timeout<T>(wanted: Option<(u32, T)>, send: Callback<T>)
where
    T: Clone + PartialEq + 'static,
{
    use_effect_with(wanted, |wanted| {
        let timeout = wanted.clone().map(|(delay, value)| Timeout::new(delay, move || send.emit(value)));
        || drop(timeout)
    });
}
