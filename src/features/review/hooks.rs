//! The review's address and its keys.

use yew::prelude::*;

use super::ReviewIntent;
use crate::{
    browser::{
        self, address, focus,
        keys::{self, LineKey},
    },
    table::is_round_link,
};

/// Keeps the round's link in the address.
#[hook]
pub fn use_round_in_address(link: Option<String>) {
    use_effect_with(link, |link| match link {
        Some(link) => address::set_fragment(link),
        None => forget_round(),
    });
}

/// Takes a round's link out of the address when the component goes.
#[hook]
pub fn use_round_forgotten() {
    use_effect_with((), |()| forget_round);
}

/// Any other fragment stays.
fn forget_round() {
    if is_round_link(&address::fragment()) {
        address::set_fragment("");
    }
}

/// Has the arrow keys, Home and End step along the moves.
#[hook]
pub fn use_step_keys(send: Callback<ReviewIntent>) {
    use_effect_with(send, |send| {
        let listener = keys::hear_line_keys(send.reform(|key| match key {
            LineKey::Previous => ReviewIntent::Previous,
            LineKey::Next => ReviewIntent::Next,
            LineKey::First => ReviewIntent::Go(0),
            LineKey::Last => ReviewIntent::Go(usize::MAX),
        }));
        || drop(listener)
    });
}

/// Scrolls the list to the move that is on the board. If a move has the focus, the focus follows too.
#[hook]
pub fn use_current_move_in_view(ply: usize, side_moves: usize) {
    const CURRENT: &str = "[data-ply][tabindex='0']";
    use_effect_with((ply, side_moves), |_| {
        focus::pass_on("[data-ply]", CURRENT);
        let item = browser::find(".side-line > :last-child").or_else(|| browser::find(CURRENT));
        if let (Some(list), Some(item)) = (browser::find(".moves"), item) {
            focus::centre(&list, &item);
        }
    });
}
