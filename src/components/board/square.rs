use rules::Square;
use yew::prelude::*;

use crate::{
    components::token::Token,
    hooks::{Appearance, use_appearance},
    table::view::{Spot, reading},
};

#[derive(PartialEq, Properties)]
pub struct BoardSquareProps {
    pub spot: Spot,
    pub is_tab_stop: bool,
    /// `None` in a picture.
    pub on_pick: Option<Callback<Square>>,
}

#[component]
pub fn BoardSquare(&BoardSquareProps { spot, is_tab_stop, ref on_pick }: &BoardSquareProps) -> Html {
    let Appearance { words, letters } = use_appearance();
    let class = classes!(
        "square",
        spot.mark.map(|seat| seat.word()),
        spot.accent.map(|accent| classes!("accented", accent.names().0))
    );
    let token = spot.mark.map(|seat| html! { <Token {seat} /> });
    let Some(on_pick) = on_pick else { return html! { <span {class}>{ token }</span> } };
    html! {
        <button
            type="button"
            {class}
            tabindex={if is_tab_stop { "0" } else { "-1" }}
            aria-label={words.say(&reading::square_label(&spot, letters))}
            aria-disabled={(!spot.playable).then_some("true")}
            data-square={spot.square.to_string()}
            data-mark={spot.mark.map(|seat| seat.word())}
            data-age={spot.age.map(|age| age.to_string())}
            data-repeats=""
            onclick={on_pick.reform(move |_| spot.square)}
        >
            { token }
        </button>
    }
}
