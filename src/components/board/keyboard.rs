use rules::{Cell, Square};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::cursor;
use crate::{
    browser,
    browser::{focus, keys},
    hooks::use_window_event,
    table::view::{Keyed, Scene},
};

/// What keys have asked of the board. It lasts until the position changes.
#[derive(Clone, Copy, Default)]
pub struct KeyRequests {
    /// The small board that a first digit has chosen.
    pub aim: Option<Cell>,
    /// How many times running the position has been asked for, and from which square.
    pub reading: Option<(u32, Option<Square>)>,
}

/// Plays the digit keys, hears `r`, and takes an arrow key from the page into the board.
#[hook]
pub fn use_board_keys(scene: &Scene, on_pick: Option<Callback<Square>>) -> KeyRequests {
    let kept = use_mut_ref(|| (scene.clone(), KeyRequests::default()));
    let redraw = use_force_update();
    if kept.borrow().0 != *scene {
        kept.replace((scene.clone(), KeyRequests::default()));
    }
    let asked = kept.borrow().1;
    let hear = move |event: Event| {
        let event = event.dyn_ref().filter(|event| keys::is_for_game(event) && !event.repeat());
        let Some((event, on_pick)) = event.zip(on_pick.as_ref()) else { return };
        let ask = |asked: KeyRequests| {
            kept.borrow_mut().1 = asked;
            redraw.force_update();
        };
        let keyed = keys::digit(event).map(|digit| kept.borrow().0.key(digit, asked.aim));
        let square = cursor::at(event.target());
        match keyed {
            Some(Keyed::Aim(board)) => ask(KeyRequests { aim: Some(board), reading: None }),
            Some(Keyed::Pick(square)) => {
                // Whoever has not yet put the focus anywhere is playing on the board.
                browser::find(".game:focus").and_then(|_| cursor::move_to(square));
                ask(KeyRequests::default());
                on_pick.emit(square);
            }
            None if keys::is_letter(event, 'r') && browser::target(event, ".board").is_some() => {
                let serial = asked.reading.map_or(0, |(serial, _)| serial + 1);
                ask(KeyRequests { reading: Some((serial, square)), ..asked });
            }
            None if event.key() == "Escape" => ask(KeyRequests::default()),
            None if event.key().starts_with("Arrow") && square.is_none() => {
                focus::on("[data-square][tabindex='0']");
            }
            None => {}
        }
    };
    use_window_event("keydown", hear.into());
    asked
}
