use rules::{Outcome, Square};
use yew::prelude::*;

use super::square::BoardSquare;
use crate::{
    components::token::Token,
    hooks::{Appearance, use_appearance},
    table::view::{Grid, reading},
};

#[derive(PartialEq, Properties)]
pub struct SmallBoardProps {
    pub grid: Grid,
    /// The square that is pointed at would send the opponent here.
    pub is_next: bool,
    pub tab_stop: Option<Square>,
    pub on_pick: Option<Callback<Square>>,
}

/// Nine squares: the whole board, or one of Ultimate's nine.
#[component]
pub fn SmallBoard(SmallBoardProps { grid, is_next, tab_stop, on_pick }: &SmallBoardProps) -> Html {
    let Appearance { words, letters } = use_appearance();
    let label = reading::board_label(grid, letters).map(|label| words.say(&label));
    let class = classes!(
        "grid",
        grid.open_to.map(|seat| ["open-to-bee open", "open-to-sunflower open"][seat as usize]),
        grid.claim.map(|_| if grid.is_annotated() { "closed uncovered" } else { "closed" }),
        grid.winning.then_some("winning"),
        grid.cited.then_some("cited"),
        is_next.then_some("next"),
    );
    html! {
        <div {class} role={label.is_some().then_some("group")} aria-label={label}>
            for spot in grid.spots {
                <BoardSquare key={u8::from(spot.square)} {spot} is_tab_stop={*tab_stop == Some(spot.square)} on_pick={on_pick.clone()} />
            }
            if let Some(Outcome::Win(seat)) = grid.claim {
                <div class={classes!("claim", seat.word())}><Token {seat} /></div>
            }
        </div>
    }
}
