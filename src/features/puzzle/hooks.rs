//! Which day it is, and which day's puzzle is open.

use gloo_timers::callback::Interval;
use yew::prelude::*;

use crate::browser::{calendar, tab_storage};

/// In milliseconds.
const DATE_CHECK: u32 = 1000;
const OPEN_DAY: &str = "bee-and-sunflower:open-puzzle";

/// The local day. It is polled, as a device that sleeps would miss a timer set for midnight.
#[hook]
pub fn use_today() -> u32 {
    let today = use_state_eq(calendar::today);
    let setter = today.setter();

    use_effect_with((), |()| {
        let interval = Interval::new(DATE_CHECK, move || setter.set(calendar::today()));
        || drop(interval)
    });
    *today
}

/// The day of the puzzle that was open before a reload. After midnight it is no longer today.
#[hook]
pub fn use_earlier_day() -> Option<u32> {
    *use_memo((), |()| tab_storage::get(OPEN_DAY)?.parse().ok())
}

/// Keeps the open puzzle's day for a reload, until the puzzle is left.
#[hook]
pub fn use_day_kept(day: Option<u32>) {
    use_effect_with(day, |day| {
        tab_storage::set(OPEN_DAY, day.map(|day| day.to_string()).as_deref());
        || tab_storage::set(OPEN_DAY, None)
    });
}
