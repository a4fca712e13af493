//! The board. It draws a [`Scene`] and reports a choice; it knows no rules.

use bee_and_sunflower::{Cell, Outcome, Square};
use yew::prelude::*;

use super::{
    keys::is_shortcut,
    parts::token,
    scene::{Grid, Scene, Spot},
};
use crate::browser::focus;

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub scene: Scene,
    /// Called for any square, playable or not, so that a refusal can say why.
    pub on_pick: Callback<Square>,
}

/// One tab stop, with arrow keys inside it.
#[component]
pub fn Board(BoardProps { scene, on_pick }: &BoardProps) -> Html {
    let focused = use_state(|| None::<Square>);
    let spots = || scene.grids.iter().flat_map(|grid| &grid.spots);
    let tab_stop = spots()
        .find(|spot| Some(spot.square) == *focused)
        .or_else(|| spots().find(|spot| spot.playable))
        .or_else(|| spots().next())
        .map(|spot| spot.square);
    let focus_moved = Callback::from(move |square| focused.set(square));

    let button = |spot: &Spot| {
        let square = spot.square;
        html! {
            <button
                key={u8::from(square)}
                type="button"
                class={classes(spot)}
                tabindex={if tab_stop == Some(square) { "0" } else { "-1" }}
                aria-label={spot.label.clone()}
                aria-disabled={(!spot.playable).then_some("true")}
                data-square={square.to_string()}
                data-mark={spot.mark.map(|seat| seat.word())}
                data-sends-to={spot.sends_to.clone()}
                onclick={on_pick.reform(move |_| square)}
                onfocus={focus_moved.reform(move |_| Some(square))}
                onblur={focus_moved.reform(|_| None)}
                onkeydown={move |event| steer(&event, square)}
            >
                { for spot.mark.map(|seat| token(seat, scene.letters)) }
            </button>
        }
    };
    draw(scene, "group", "Board", &button)
}

/// A scene that can only be looked at.
pub fn picture(scene: &Scene, description: &'static str) -> Html {
    let square = |spot: &Spot| html! { <span class={classes(spot)}>{ for spot.mark.map(|seat| token(seat, scene.letters)) }</span> };
    html! { <div class="picture">{ draw(scene, "img", description, &square) }</div> }
}

fn classes(spot: &Spot) -> Classes {
    spot.accents.iter().map(|accent| accent.class()).chain(["square"]).collect()
}

fn draw(scene: &Scene, role: &'static str, label: &'static str, square: &dyn Fn(&Spot) -> Html) -> Html {
    let grid = |grid: &Grid| {
        let class = classes!("grid", grid.open.then_some("open"), grid.claim.map(|_| "closed"));
        html! {
            <div {class}>
                { for grid.spots.iter().map(square) }
                if let Some(Outcome::Win(seat)) = grid.claim {
                    <div class={classes!("claim", seat.word())}>{ token(seat, scene.letters) }</div>
                }
            </div>
        }
    };
    let class = classes!("board", scene.tint.word(), (scene.grids.len() > 1).then_some("nested"));
    html! {
        <div {class} {role} aria-label={label}>
            { for scene.grids.iter().map(grid) }
            if !scene.lines.is_empty() {
                <svg class="lines" viewBox="0 0 6 6" aria-hidden="true">{ for scene.lines.iter().map(line) }</svg>
            }
        </div>
    }
}

/// From the centre of the first cell to that of the last.
fn line(&[from, _, to]: &[Cell; 3]) -> Html {
    let [(x1, y1), (x2, y2)] = [from, to].map(place).map(|(column, row)| (column * 2 + 1, row * 2 + 1));
    html! { <path d={format!("M{x1} {y1}L{x2} {y2}")} pathLength="1" /> }
}

/// Column and row, from 0.
fn place(cell: Cell) -> (u8, u8) {
    ((cell.number() - 1) % 3, (cell.number() - 1) / 3)
}

fn steer(event: &KeyboardEvent, from: Square) {
    let step = match event.key().as_str() {
        _ if is_shortcut(event) => return,
        "ArrowLeft" => (-1, 0),
        "ArrowRight" => (1, 0),
        "ArrowUp" => (0, -1),
        "ArrowDown" => (0, 1),
        _ => return,
    };
    event.prevent_default();
    if let Some(square) = neighbour(from, step) {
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
