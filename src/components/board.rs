//! The board. It draws a [`Scene`] and reports a choice; it knows no rules.

use bee_and_sunflower::rules::{Cell, Square};
use wasm_bindgen::JsCast;
use web_sys::{Element, EventTarget};
use yew::prelude::*;

use super::{
    hooks::{use_window_event, use_words},
    small_board::SmallBoard,
};
use crate::{
    browser::{focus, keys},
    page::{
        message::say,
        view::{Grid, Keyed, Scene, Sends, place},
    },
};

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub scene: Scene,
    /// DisplayName for any square, playable or not, so that a refusal can say why.
    /// Without it, the board is only a picture.
    #[prop_or_default]
    pub on_pick: Option<Callback<Square>>,
}

/// One tab stop, with arrow keys inside it. The digits work from anywhere.
#[component]
pub fn Board(BoardProps { scene, on_pick }: &BoardProps) -> Html {
    let words = use_words();
    let focused = use_state_eq(|| None);
    let pointed = use_state_eq(|| None);
    let aim = use_digits(scene, on_pick.clone());
    // Not after every render: one can come between a blur and its focus, when nothing has the focus.
    use_effect_with(scene.clone(), |_| focus::rescue());

    let spot = |square: Option<Square>| scene.spots().find(|spot| Some(spot.square) == square);
    let tab_stop =
        spot(*focused).or_else(|| scene.spots().find(|spot| spot.playable)).or(scene.spots().next());
    let tab_stop = tab_stop.map(|spot| spot.square);
    let sends = spot(*pointed).and_then(|spot| spot.sends);
    let is_next = |grid: &Grid| match sends {
        Some(Sends::To(board)) => grid.place == Some(board),
        Some(Sends::Anywhere) => grid.claim.is_none(),
        None => false,
    };

    // Only small boards have anything to show for a square that is pointed at, or held.
    let nested = scene.grids.len() > 1;
    let point = Callback::from(move |square: Option<Square>| pointed.set(square.filter(|_| nested)));
    let focus_on = point.reform(move |square| {
        focused.set(square);
        square
    });
    html! {
        <div
            class={classes!("board", nested.then_some("nested"), scene.winner.map(|_| "decided"))}
            dir="ltr"
            role="group"
            tabindex={on_pick.as_ref().map(|_| "-1")}
            aria-label={words.say(&say("board.label"))}
            onpointerover={point.reform(|event: PointerEvent| square_of(&event))}
            onpointerleave={point.reform(|_| None)}
            onfocusin={focus_on.reform(|event: FocusEvent| square_of(&event))}
            onfocusout={focus_on.reform(|event: FocusEvent| square_at(event.related_target()))}
            oncontextmenu={|event: MouseEvent| event.prevent_default()}
            onkeydown={steer}
        >
            for grid in &scene.grids {
                <SmallBoard
                    grid={Grid { open_to: grid.open_to.filter(|_| aim.is_none() || aim == grid.place), ..*grid }}
                    is_next={is_next(grid)}
                    tab_stop={tab_stop.filter(|square| square.board == grid.place)}
                    on_pick={on_pick.clone()}
                />
            }
            if let Some(winner) = scene.winner {
                <svg class={classes!("lines", winner.word())} viewBox="0 0 6 6" aria-hidden="true">
                    for line in &scene.lines {
                        <path d={stroke(line)} pathLength="1" />
                    }
                </svg>
            }
        </div>
    }
}

/// Plays the digit keys, and takes an arrow key from the page into the board. Returns the small
/// board that a first digit has chosen, which lasts until the position changes.
#[hook]
fn use_digits(scene: &Scene, on_pick: Option<Callback<Square>>) -> Option<Cell> {
    let aimed = use_state(|| None::<(Cell, Scene)>);
    let aim = aimed.as_ref().filter(|(_, then)| then == scene).map(|&(board, _)| board);
    let scene = scene.clone();
    let hear = move |event: Event| {
        let event = event.dyn_ref().filter(|event| keys::is_for_game(event) && !event.repeat());
        let Some((event, on_pick)) = event.zip(on_pick.as_ref()) else { return };
        match keys::digit(event).map(|digit| scene.key(digit, aim)) {
            Some(Keyed::Aim(board)) => aimed.set(Some((board, scene.clone()))),
            Some(Keyed::Pick(square)) => {
                aimed.set(None);
                on_pick.emit(square);
            }
            None if event.key() == "Escape" => aimed.set(None),
            None if event.key().starts_with("Arrow") && square_of(event).is_none() => {
                focus::on("[data-square][tabindex='0']");
            }
            None => {}
        }
    };
    use_window_event("keydown", hear.into());
    aim
}

fn square_of(event: &Event) -> Option<Square> {
    square_at(event.target())
}

fn square_at(target: Option<EventTarget>) -> Option<Square> {
    let button = target?.dyn_ref::<Element>()?.closest("[data-square]").ok()??;
    button.get_attribute("data-square")?.parse::<u8>().ok()?.try_into().ok()
}

/// From the centre of a line's first cell to that of its last.
fn stroke(&[from, _, to]: &[Cell; 3]) -> String {
    let [(x1, y1), (x2, y2)] = [from, to].map(place).map(|(column, row)| (column * 2 + 1, row * 2 + 1));
    format!("M{x1} {y1}L{x2} {y2}")
}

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
    if let Some(square) = square_of(&event).and_then(|from| neighbour(from, step)) {
        focus::on(&format!("[data-square='{square}']"));
    }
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
