use yew::prelude::*;

use crate::{browser::address, hooks::use_window_event, table::is_desks_link};

/// The address's fragment. The next round's link may replace it, and it leaves the address with the component.
#[hook]
pub fn use_fragment() -> String {
    let redraw = use_force_update();
    use_window_event("hashchange", Callback::from(move |_| redraw.force_update()));
    use_effect_with((), |()| {
        || {
            if is_desks_link(&address::fragment()) {
                address::set_fragment("");
            }
        }
    });
    address::fragment()
}
