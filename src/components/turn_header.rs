use yew::prelude::*;

use super::{text::Text, token::Token};
use crate::{hooks::use_words, table::view::Headline};

#[derive(PartialEq, Properties)]
pub struct TurnHeaderProps {
    pub headline: Headline,
    /// What to show in place of the quieter line, which is then only for screen readers.
    #[prop_or_default]
    pub choice: Option<Html>,
}

/// Says whose turn it is, or who has won. Its height is fixed so that nothing jumps, and a longer title is
/// set smaller.
#[component]
pub fn TurnHeader(TurnHeaderProps { headline, choice }: &TurnHeaderProps) -> Html {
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
            <p class={classes!("detail", choice.is_some().then_some("unseen"))}><Text of={headline.detail.clone()} /></p>
            { choice.clone() }
        </header>
    }
}
