use yew::prelude::*;

use super::use_window_event;
use crate::browser::{self, wake_lock};

/// Keeps the screen awake for as long as the component is there.
#[hook]
pub fn use_wake_lock() {
    // The browser lets go when the tab is hidden, so it is asked again on each return.
    let redraw = use_force_update();
    use_window_event("visibilitychange", Callback::from(move |_| redraw.force_update()));
    use_effect_with(browser::is_visible(), |&is_visible| {
        let awake = if is_visible { wake_lock::request() } else { None };
        || drop(awake)
    });
}
