//! Which day it is, and which day's puzzle is open.

use gloo_timers::callback::Interval;
use yew::prelude::*;

use super::midnight::LastOpen;
use crate::{
    browser::{calendar, tab_storage},
    hooks::use_window_event,
    table::Runtime,
};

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

/// The daily puzzle that this tab last had open, before `Done` or a reload.
#[hook]
pub fn use_last_open() -> Option<LastOpen> {
    *use_memo((), |()| {
        let kept = tab_storage::get(OPEN_DAY)?;
        let (day, at) = kept.split_once(' ')?;
        Some(LastOpen { day: day.parse().ok()?, at: at.parse().ok()? })
    })
}

/// Notes the open puzzle's day and the time: when it opens, when it is left, and when the page goes.
#[hook]
pub fn use_day_kept(day: Option<u32>, runtime: Runtime) {
    let keep = Callback::from(move |()| {
        if let Some(day) = day {
            tab_storage::set(OPEN_DAY, Some(&format!("{day} {}", runtime.now())));
        }
    });
    use_window_event("pagehide", keep.reform(drop));
    use_effect_with(day, move |_| {
        keep.emit(());
        move || keep.emit(())
    });
}
