use rules::Seat;
use yew::prelude::*;

use crate::hooks::use_appearance;

/// How a seat's mark is drawn. The paths are on a 100 × 100 grid.
pub struct TokenArt {
    /// A honeycomb cell or a bloom, so the seats differ without colour or emoji.
    pub shape: &'static str,
    /// Stripes or seeds, which stand in for the emoji where that would be too small to read.
    pub emblem: &'static str,
    pub emoji: &'static str,
    pub letter: &'static str,
}

impl TokenArt {
    pub fn of(seat: Seat) -> &'static Self {
        match seat {
            Seat::Bee => &Self {
                shape: "M46 4q4-2 8 0l34 19q4 3 4 7v40q0 4-4 7L54 96q-4 2-8 0L12 77q-4-3-4-7V30q0-4 4-7z",
                emblem: "M8 29h84v14H8zm0 28h84v14H8z",
                emoji: "🐝",
                letter: "X",
            },
            Seat::Sunflower => &Self {
                shape: "M39 16a11 11 0 0122 0 11 11 0 0118 13 11 11 0 017 21 11 11 0 01-7 21 11 11 0 01-18 13 11 11 0 01-22 0 11 11 0 01-18-13 11 11 0 01-7-21 11 11 0 017-21 11 11 0 0118-13z",
                emblem: "M50 31a19 19 0 100 38 19 19 0 000-38z",
                emoji: "🌻",
                letter: "O",
            },
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct TokenProps {
    pub seat: Seat,
    /// It is too small for an emoji.
    #[prop_or_default]
    pub flat: bool,
}

/// A seat's mark, on its own shape.
#[component]
pub fn Token(&TokenProps { seat, flat }: &TokenProps) -> Html {
    let art = TokenArt::of(seat);
    let letters = use_appearance().letters;
    let mark = if letters { art.letter } else { art.emoji };
    let has_emblem = flat && !letters;
    html! {
        <span key={mark} class={classes!("token", seat.word(), flat.then_some("flat"))} aria-hidden="true" translate="no">
            <svg viewBox="0 0 100 100">
                <path d={art.shape} />
                if has_emblem {
                    <path class="emblem" d={art.emblem} />
                }
            </svg>
            <span class={has_emblem.then_some("replaced")}>{ mark }</span>
        </span>
    }
}
