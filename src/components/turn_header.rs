use bee_and_sunflower::Seat;
use yew::prelude::*;

use super::parts::{name, tag, text, token};

/// About the longest headline that a phone fits at full size, in bytes.
const ROOM: usize = 24;

/// What the header says: a player if it is about one, the words that follow
/// their name, and a quieter line below.
#[derive(Clone, PartialEq)]
pub struct Headline {
    pub player: Option<(Seat, String)>,
    pub words: String,
    pub detail: String,
}

#[derive(PartialEq, Properties)]
pub struct TurnHeaderProps {
    pub headline: Headline,
    pub letters: bool,
}

#[component]
pub fn TurnHeader(TurnHeaderProps { headline, letters }: &TurnHeaderProps) -> Html {
    let length = headline.words.len() + headline.player.as_ref().map_or(0, |(_, player)| player.len());
    html! {
        <header class="header">
            <h1 class={if length > ROOM { "long" } else { "" }}>
                if let Some((seat, player)) = &headline.player {
                    { token(*seat, *letters) }
                    { name(player) }
                }
                { text(&headline.words) }
            </h1>
            { tag("p", "detail", &headline.detail) }
        </header>
    }
}
