use bee_and_sunflower::rules::Seat;
use yew::prelude::*;

use super::hooks::use_letters;

/// A honeycomb cell and a round bloom, so the seats differ without colour or emoji.
const CELL: &str = "M46 4q4-2 8 0l34 19q4 3 4 7v40q0 4-4 7L54 96q-4 2-8 0L12 77q-4-3-4-7V30q0-4 4-7z";
const BLOOM: &str = "M50 5a45 45 0 100 90 45 45 0 000-90z";

#[derive(PartialEq, Properties)]
pub struct TokenProps {
    pub seat: Seat,
}

/// A seat's mark, on its own shape.
#[component]
pub fn Token(&TokenProps { seat }: &TokenProps) -> Html {
    let (shape, emoji, letter) = match seat {
        Seat::Bee => (CELL, "🐝", "X"),
        Seat::Sunflower => (BLOOM, "🌻", "O"),
    };
    let mark = if use_letters() { letter } else { emoji };
    html! {
        <span key={mark} class={classes!("token", seat.word())} aria-hidden="true" translate="no">
            <svg viewBox="0 0 100 100"><path d={shape} /></svg>
            <span>{ mark }</span>
        </span>
    }
}
