use rules::Seat;
use yew::prelude::*;

use crate::hooks::use_appearance;

/// How a seat's mark is drawn. The paths are on a 100 × 100 grid.
pub struct TokenArt {
    /// A honeycomb cell or a leaf, so the seats differ without colour or emoji.
    pub shape: &'static str,
    pub emoji: &'static str,
    pub letter: &'static str,
}

impl TokenArt {
    pub fn of(seat: Seat) -> &'static Self {
        match seat {
            Seat::Bee => &Self {
                shape: "M46 4q4-2 8 0l34 19q4 3 4 7v40q0 4-4 7L54 96q-4 2-8 0L12 77q-4-3-4-7V30q0-4 4-7z",
                emoji: "🐝",
                letter: "X",
            },
            Seat::Sunflower => &Self {
                shape: "M50 9h35q6 0 6 6v35a41 41 0 01-41 41H15q-6 0-6-6V50A41 41 0 0150 9z",
                emoji: "🌻",
                letter: "O",
            },
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct TokenProps {
    pub seat: Seat,
}

/// A seat's mark, on its own shape.
#[component]
pub fn Token(&TokenProps { seat }: &TokenProps) -> Html {
    let art = TokenArt::of(seat);
    let mark = if use_appearance().letters { art.letter } else { art.emoji };
    html! {
        <span key={mark} class={classes!("token", seat.word())} aria-hidden="true" translate="no">
            <svg viewBox="0 0 100 100"><path d={art.shape} /></svg>
            <span>{ mark }</span>
        </span>
    }
}
