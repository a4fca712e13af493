//! The small pieces that components are made of.

use bee_and_sunflower::Seat;
use yew::prelude::*;

use super::words;

/// All text goes through here. A page translator swaps text nodes for its own,
/// after which Yew could neither update them nor insert beside them. A keyed
/// span is never patched, only replaced whole.
pub fn text(words: &str) -> Html {
    html! { <span key={words}>{ words }</span> }
}

/// A player's name: not to be translated, nor to turn the text around it.
pub fn name(name: &str) -> Html {
    html! { <bdi class="name" translate="no">{ text(name) }</bdi> }
}

/// Text in an element of its own.
pub fn tag(tag: &'static str, class: &'static str, words: &str) -> Html {
    html! { <@{tag} {class}>{ text(words) }</@> }
}

/// A live region for errors. It is always there, as one that arrives with its
/// text may go unannounced; a new `count` announces the same text again.
pub fn alert(class: &'static str, message: Option<&str>, count: u32) -> Html {
    html! {
        <div role="alert" {class}>
            if let Some(message) = message {
                <p key={count}>{ text(message) }</p>
            }
        </div>
    }
}

/// A seat's mark, on its own shape.
pub fn token(seat: Seat, letters: bool) -> Html {
    let mark = match seat {
        _ if letters => words::mark(seat, letters),
        Seat::Bee => "🐝",
        Seat::Sunflower => "🌻",
    };
    html! {
        <span key={mark} class={classes!("token", seat.word())} aria-hidden="true" translate="no">{ text(mark) }</span>
    }
}

/// A line drawing on a 24 × 24 grid.
#[derive(Clone, Copy, PartialEq)]
pub struct Icon(&'static str);

impl Icon {
    pub const BACK: Self = Self("M15 5l-7 7 7 7");
    pub const CLOSE: Self = Self("M6 6l12 12M18 6L6 18");
    pub const CROWN: Self = Self("M5 18L3 7l5 4 4-7 4 7 5-4-2 11z");
    pub const DOWN: Self = Self("M7 10l5 5 5-5");
    pub const FORWARD: Self = Self("M9 5l7 7-7 7");
    pub const PENCIL: Self = Self("M4 20l1-5L16 4l4 4L9 19zM13 7l4 4");
    pub const SLIDERS: Self =
        Self("M4 7h7m6 0h3M4 17h3m6 0h7M14 4a3 3 0 100 6 3 3 0 000-6M10 14a3 3 0 100 6 3 3 0 000-6");
    pub const TICK: Self = Self("M5 13l5 5 9-11");
    pub const TROPHY: Self = Self("M7 4h10v6a5 5 0 01-10 0zM7 6H3q0 6 5 6m9-6h4q0 6-5 6m-4 3v5m-4 0h8");

    pub fn view(self) -> Html {
        html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={self.0} /></svg> }
    }
}
