//! The review's address and its keys.

use model::id::Id;
use rules::Square;
use yew::prelude::*;

use super::ReviewIntent;
use crate::{
    browser::{
        self, address, focus,
        keys::{self, LineKey},
        tab_storage,
    },
    table::{Reviewed, is_round_link},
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

/// The result that was under review before a reload, which leaves only one round's link in the address.
#[hook]
pub fn use_earlier_result(reviewed: Reviewed) -> Option<Id> {
    const KEY: &str = "bee-and-sunflower:reviewed-result";
    let earlier = *use_memo((), |()| Id::parse(&tab_storage::get(KEY)?));
    let result = match reviewed {
        Reviewed::Table => None,
        Reviewed::Result(id) => Some(id),
        Reviewed::Link(_) => earlier,
    };
    use_effect_with(result, |result| {
        tab_storage::set(KEY, result.map(String::from).as_deref());
        || tab_storage::set(KEY, None)
    });
    earlier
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
        let item = browser::find(".side-line > [aria-current]").or_else(|| browser::find(CURRENT));
        if let (Some(list), Some(item)) = (browser::find(".moves"), item) {
            focus::centre(&list, &item);
        }
    });
}

/// The square of the move that is pointed at, and the callback that reports it. It is forgotten when the board
/// comes to another place, since a button that goes from under the pointer reports nothing.
#[hook]
pub fn use_pointed_square(place: (usize, usize)) -> (Option<Square>, Callback<Option<Square>>) {
    let pointed = use_state_eq(|| None);
    let on_point = use_callback(pointed.setter(), |square, setter| setter.set(square));
    let forget = on_point.clone();
    use_effect_with(place, move |_| forget.emit(None));
    (*pointed, on_point)
}
