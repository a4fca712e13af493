//! The board. It draws a [`Scene`] and reports a choice; it knows no rules.

mod cursor;
mod keyboard;
mod small_board;
mod square;

use rules::Square;
use yew::prelude::*;

use self::{keyboard::use_board_keys, small_board::SmallBoard};
use crate::{
    browser,
    browser::focus,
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

/// One tab stop, with arrow keys inside it. The digits work from anywhere.
#[component]
pub fn Board(BoardProps { scene, on_pick }: &BoardProps) -> Html {
    let Appearance { words, letters } = use_appearance();
    let focused = use_state_eq(|| None);
    let pointed = use_state_eq(|| None);
    let keyed = use_board_keys(scene, on_pick.clone());
    // Not after every render: one can come between a blur and its focus, when nothing has the focus.
    use_effect_with(scene.clone(), follow_play);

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

    // It joins the page's one live region. The key makes a second request speak again.
    let read_out = keyed.reading.and_then(|(serial, square)| {
        let focused = scene.grids.iter().find(|grid| grid.place == square.and_then(|square| square.board));
        let text = words.paragraph(&reading::position(scene, focused, letters));
        let status = browser::find(".talk [role=status]")?;
        Some(create_portal(html! { <p key={serial} class="unseen">{ text }</p> }, status))
    });

    // Only small boards have anything to show for a square that is pointed at, or held.
    let nested = scene.grids.len() > 1;
    let point = Callback::from(move |square: Option<Square>| pointed.set(square.filter(|_| nested)));
    let focus_on = point.reform(move |square: Option<Square>| {
        focused.set(square);
        // The focus also follows play for a mouse or a finger, which has not pointed there.
        square.filter(|_| nested && browser::find(".square:focus-visible, .square:focus:hover").is_some())
    });
    html! {
        <div
            class={classes!("board", nested.then_some("nested"), scene.winner.map(|_| "decided"))}
            dir="ltr"
            role="group"
            tabindex={on_pick.as_ref().map(|_| "-1")}
            aria-label={words.say(&say("board.label"))}
            aria-keyshortcuts={on_pick.as_ref().map(|_| "R ?")}
            onpointerover={point.reform(|event: PointerEvent| cursor::at(event.target()))}
            onpointerleave={point.reform(|_| None)}
            onfocusin={focus_on.reform(|event: FocusEvent| cursor::at(event.target()))}
            onfocusout={focus_on.reform(|event: FocusEvent| cursor::at(event.related_target()))}
            oncontextmenu={|event: MouseEvent| event.prevent_default()}
            onkeydown={cursor::steer}
        >
            for grid in &scene.grids {
                <SmallBoard
                    grid={Grid { open_to: grid.open_to.filter(|_| keyed.aim.is_none() || keyed.aim == grid.place), ..*grid }}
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
            // An empty slot keeps its place, or Yew would make the squares anew and lose the focus.
            { read_out.unwrap_or_default() }
        </div>
    }
}

/// Takes the focus to the small board where play goes on.
fn follow_play(scene: &Scene) {
    focus::rescue();
    cursor::current().and_then(|square| scene.way_on_from(square)).and_then(cursor::move_to);
}
