use yew::prelude::*;

use super::{text::Text, token::Token};
use crate::{hooks::use_words, table::view::Headline};

#[derive(PartialEq, Properties)]
pub struct TurnHeaderProps {
    pub headline: Headline,
}

/// Says whose turn it is, or who has won. Its height is fixed so that nothing jumps, and a longer title is
/// set smaller.
#[component]
pub fn TurnHeader(TurnHeaderProps { headline }: &TurnHeaderProps) -> Html {
    let length = match use_words().say(&headline.title).chars().count() {
        ..=24 => None,
        25..=33 => Some("long"),
        _ => Some("longest"),
    };
    html! {
        <header class={classes!("header", length, headline.festive.then_some("festive"))}>
            <h1>
                if let Some(seat) = headline.seat {
                    <Token {seat} />
                }
                <Text class="title" of={headline.title.clone()} />
            </h1>
            <p class="detail"><Text of={headline.detail.clone()} /></p>
        </header>
    }
}
