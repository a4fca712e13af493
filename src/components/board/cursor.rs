//! The board's squares as elements: which one an event is on, and moving the focus among them.

use rules::{Cell, Square};
use wasm_bindgen::JsCast;
use web_sys::{Element, EventTarget, KeyboardEvent};

use crate::{
    browser::{focus, keys},
    table::view::place,
};

pub fn at(target: Option<EventTarget>) -> Option<Square> {
    let button = target?.dyn_ref::<Element>()?.closest("[data-square]").ok()??;
    button.get_attribute("data-square")?.parse::<u8>().ok()?.try_into().ok()
}

pub fn current() -> Option<Square> {
    at(focus::current().map(Into::into))
}

pub fn move_to(square: Square) -> Option<()> {
    focus::on(&format!("[data-square='{square}']"))
}

/// Moves the focus by an arrow key.
pub fn steer(event: KeyboardEvent) {
    let step = match event.key().as_str() {
        _ if keys::is_shortcut(&event) || keys::digit(&event).is_some() => return,
        "ArrowLeft" => (-1, 0),
        "ArrowRight" => (1, 0),
        "ArrowUp" => (0, -1),
        "ArrowDown" => (0, 1),
        _ => return,
    };
    event.prevent_default();
    at(event.target()).and_then(|from| neighbour(from, step)).and_then(move_to);
}

/// The next square as the eye sees it, across the edges of small boards.
fn neighbour(from: Square, (right, down): (i8, i8)) -> Option<Square> {
    let (outer, inner) = (from.board.map_or((0, 0), place), place(from.cell));
    let side = if from.board.is_some() { 9 } else { 3 };
    let x = (outer.0 * 3 + inner.0).checked_add_signed(right).filter(|&x| x < side)?;
    let y = (outer.1 * 3 + inner.1).checked_add_signed(down).filter(|&y| y < side)?;
    let cell = |column: u8, row: u8| Cell::from_number(row * 3 + column + 1);
    Some(Square { board: from.board.and(cell(x / 3, y / 3)), cell: cell(x % 3, y % 3)? })
}
