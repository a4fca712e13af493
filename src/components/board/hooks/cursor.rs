//! Which square has the focus or the pointer, and moving the focus among the squares.

use rules::{Cell, Square};
use wasm_bindgen::JsCast;
use web_sys::{Element, EventTarget};
use yew::prelude::*;

use crate::{
    browser,
    browser::{focus, keys},
    table::view::{Scene, place},
};

pub struct BoardCursor {
    pub focused: Option<Square>,
    /// In Ultimate, the square under the pointer or the keyboard's focus ring.
    pub pointed: Option<Square>,
    pub on_pointer_over: Callback<PointerEvent>,
    pub on_pointer_leave: Callback<PointerEvent>,
    pub on_focus_in: Callback<FocusEvent>,
    pub on_focus_out: Callback<FocusEvent>,
    pub on_key_down: Callback<KeyboardEvent>,
}

#[hook]
pub fn use_cursor(scene: &Scene) -> BoardCursor {
    let focused = use_state_eq(|| None);
    let pointed = use_state_eq(|| None);
    // Not after every render: one can come between a blur and its focus, when nothing has the focus.
    use_effect_with(scene.clone(), follow_play);

    // Only Ultimate shows anything for a square that is pointed at, so other boards skip the render.
    let is_nested = scene.grids.len() > 1;
    let set_pointed = pointed.setter();
    let point = Callback::from(move |square| set_pointed.set(if is_nested { square } else { None }));
    let set_focused = focused.setter();
    let focus_on = point.reform(move |square| {
        set_focused.set(square);
        // The focus also follows play after a click or a tap, and that is not pointing.
        let is_pointing = is_nested && browser::find(".square:focus-visible, .square:focus:hover").is_some();
        if is_pointing { square } else { None }
    });
    BoardCursor {
        focused: *focused,
        pointed: *pointed,
        on_pointer_over: point.reform(|event: PointerEvent| at(event.target())),
        on_pointer_leave: point.reform(|_| None),
        on_focus_in: focus_on.reform(|event: FocusEvent| at(event.target())),
        on_focus_out: focus_on.reform(|event: FocusEvent| at(event.related_target())),
        on_key_down: Callback::from(steer),
    }
}

/// Takes the focus to the small board where play goes on.
fn follow_play(scene: &Scene) {
    focus::rescue();
    if let Some(focused) = at(focus::current().map(Into::into))
        && let Some(next) = scene.way_on_from(focused)
    {
        move_to(next);
    }
}

/// The square that an event's target is part of.
pub fn at(target: Option<EventTarget>) -> Option<Square> {
    let button = target?.dyn_ref::<Element>()?.closest("[data-square]").ok()??;
    button.get_attribute("data-square")?.parse::<u8>().ok()?.try_into().ok()
}

pub fn move_to(square: Square) {
    focus::on(&format!("[data-square='{square}']"));
}

/// Moves the focus by an arrow key.
fn steer(event: KeyboardEvent) {
    let step = match event.key().as_str() {
        _ if keys::is_shortcut(&event) || keys::digit(&event).is_some() => return,
        "ArrowLeft" => (-1, 0),
        "ArrowRight" => (1, 0),
        "ArrowUp" => (0, -1),
        "ArrowDown" => (0, 1),
        _ => return,
    };
    event.prevent_default();
    if let Some(from) = at(event.target())
        && let Some(to) = neighbour(from, step)
    {
        move_to(to);
    }
}

/// The next square as the eye sees it, across the edges of small boards.
fn neighbour(from: Square, (right, down): (i8, i8)) -> Option<Square> {
    let outer = from.board.map_or((0, 0), place);
    let inner = place(from.cell);
    let side = if from.board.is_some() { 9 } else { 3 };
    let x = (outer.0 * 3 + inner.0).checked_add_signed(right).filter(|&x| x < side)?;
    let y = (outer.1 * 3 + inner.1).checked_add_signed(down).filter(|&y| y < side)?;
    let cell = |column: u8, row: u8| Cell::from_number(row * 3 + column + 1);
    Some(Square { board: from.board.and(cell(x / 3, y / 3)), cell: cell(x % 3, y % 3)? })
}
