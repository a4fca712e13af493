use std::rc::Rc;

use gloo_timers::callback::Interval;
use yew::prelude::*;

use crate::browser::{self, calendar};

/// How often the time is read, in milliseconds. Only a new second draws anything.
const TICK: u32 = 100;

/// Counts the clock `id` down from `left` milliseconds while it runs, and returns its seconds, rounded up.
/// `on_stop` hears what is left whenever it stops, runs out or may be lost with the page.
#[hook]
pub fn use_countdown<Id>(id: Id, left: u32, is_running: bool, on_stop: Callback<(Id, u32)>) -> u32
where
    Id: Copy + PartialEq + 'static,
{
    let reading = use_state_eq(|| None);
    let set_reading = reading.setter();
    use_effect_with((id, is_running), move |_| {
        let stop = is_running.then(|| {
            run(
                left,
                move |seconds| set_reading.set(Some((id, seconds))),
                on_stop.reform(move |left| (id, left)),
            )
        });
        move || {
            if let Some(stop) = stop {
                stop();
            }
        }
    });
    // The reading is ahead of `left` until that has been saved.
    match *reading {
        Some((read, seconds)) if read == id => seconds.min(left.div_ceil(1000)),
        _ => left.div_ceil(1000),
    }
}

/// Starts counting, and returns the function that stops it.
fn run(left: u32, on_tick: impl Fn(u32) + 'static, on_stop: Callback<u32>) -> impl FnOnce() {
    let deadline = calendar::uptime() + f64::from(left);
    let read = move || (deadline - calendar::uptime()).max(0.0) as u32;
    let report = Rc::new(move || on_stop.emit(read()));
    // A page that is closing may not be drawn again, so these report at once.
    let listeners = ["visibilitychange", "pagehide"].map(|event| {
        let report = report.clone();
        browser::listen(event, move |_| report())
    });
    let run_out = report.clone();
    let ticks = Interval::new(TICK, move || {
        let left = read();
        on_tick(left.div_ceil(1000));
        if left == 0 {
            run_out();
        }
    });
    move || {
        drop((listeners, ticks));
        report();
    }
}
