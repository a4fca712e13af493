//! The board. It draws a [`Scene`] and reports a choice; it knows no rules.

mod hooks;
mod small_board;
mod square;

use rules::Square;
use yew::prelude::*;

use self::{
    hooks::{use_board_keys, use_cursor, use_read_out},
    small_board::SmallBoard,
};
use crate::{
    hooks::{Appearance, use_appearance},
    table::view::{Grid, Scene, Sends, line_path, reading},
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub scene: Scene,
    /// Called for any square, playable or not, so that a refusal can say why.
    /// Without it, the board is only a picture.
    #[prop_or_default]
    pub on_pick: Option<Callback<Square>>,
}

/// The board. It is one tab stop, with arrow keys inside it, and the digit keys play from anywhere.
#[component]
pub fn Board(BoardProps { scene, on_pick }: &BoardProps) -> Html {
    let Appearance { words, letters } = use_appearance();

    let keyed = use_board_keys(scene, on_pick.clone());
    let cursor = use_cursor(scene);

    let spot = |square: Option<Square>| scene.spots().find(|spot| Some(spot.square) == square);
    let tab_stop =
        spot(cursor.focused).or_else(|| scene.spots().find(|spot| spot.playable)).or(scene.spots().next());
    let tab_stop = tab_stop.map(|spot| spot.square);
    let sends = spot(cursor.pointed).and_then(|spot| spot.sends);
    let is_next = |grid: &Grid| match sends {
        Some(Sends::To(board)) => grid.place == Some(board),
        Some(Sends::Anywhere) => grid.claim.is_none(),
        None => false,
    };

    // Once a first digit has chosen a small board, only that one shows as open.
    let aimed = |grid: &Grid| match keyed.aim {
        Some(board) if grid.place != Some(board) => Grid { open_to: None, ..*grid },
        _ => *grid,
    };
    let read_out = use_read_out(keyed.reading.map(|(serial, square)| {
        let focused = scene.grids.iter().find(|grid| grid.place == square.and_then(|square| square.board));
        (serial, words.paragraph(&reading::position(scene, focused, letters)))
    }));
    let nested = scene.grids.len() > 1;
    html! {
        <div
            class={classes!("board", nested.then_some("nested"), scene.winner.map(|_| "decided"))}
            dir="ltr"
            role="group"
            tabindex={on_pick.as_ref().map(|_| "-1")}
            aria-label={words.say(&say("board.label"))}
            aria-keyshortcuts={on_pick.as_ref().map(|_| "R ?")}
            onpointerover={cursor.on_pointer_over}
            onpointerleave={cursor.on_pointer_leave}
            onfocusin={cursor.on_focus_in}
            onfocusout={cursor.on_focus_out}
            oncontextmenu={|event: MouseEvent| event.prevent_default()}
            onkeydown={cursor.on_key_down}
        >
            for grid in &scene.grids {
                <SmallBoard
                    grid={aimed(grid)}
                    is_next={is_next(grid)}
                    tab_stop={tab_stop.filter(|square| square.board == grid.place)}
                    on_pick={on_pick.clone()}
                />
            }
            if let Some(winner) = scene.winner {
                <svg class={classes!("lines", winner.word())} viewBox="0 0 6 6" aria-hidden="true">
                    for line in &scene.lines {
                        <path d={line_path(line)} pathLength="1" />
                    }
                </svg>
            }
            // Always a node, even if empty. Otherwise Yew would rebuild the squares and lose the focus.
            { read_out }
        </div>
    }
}
