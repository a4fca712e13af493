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
        let (Some(event), Some(on_pick)) = (event.dyn_ref::<KeyboardEvent>(), &on_pick) else { return };
        if !keys::is_for_game(event) || event.repeat() {
            return;
        }
        let ask = |asked: KeyRequests| {
            kept.borrow_mut().1 = asked;
            redraw.force_update();
        };
        let keyed = keys::digit(event).map(|digit| kept.borrow().0.key(digit, asked.aim));
        let square = cursor::at(event.target());
        match keyed {
            Some(Keyed::Aim(board)) => ask(KeyRequests { aim: Some(board), reading: None }),
            Some(Keyed::Pick(square)) => {
                // If the focus is still on the root, it joins the player on the board.
                if browser::find(".game:focus").is_some() {
                    cursor::move_to(square);
                }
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

/// Adds text to the page's one live region. A new serial number announces the same text again.
#[hook]
pub fn use_read_out(reading: Option<(u32, String)>) -> Html {
    let Some((serial, text)) = reading else { return Html::default() };
    match browser::find(".talk [role=status]") {
        Some(status) => create_portal(html! { <p key={serial} class="unseen">{ text }</p> }, status),
        None => Html::default(),
    }
}
