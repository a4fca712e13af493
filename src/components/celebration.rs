use bee_and_sunflower::{Game, Seat};
use yew::prelude::*;

use super::parts::{Icon, name, tag, token};

const PETALS: usize = 24;

/// The champion's moment. It only repeats the header, and takes no clicks.
pub fn celebration(game: &Game, champion: Seat) -> Html {
    let score = game.tournament().score();
    html! {
        <div class={classes!("celebration", champion.word())} aria-hidden="true">
            <div class="medal">
                <div class="portrait">{ token(champion, game.settings().letters) }{ Icon::CROWN.view() }</div>
                { name(game.name(champion)) }
                { tag("p", "", &format!("Champion, {}–{}", score[champion], score[champion.other()])) }
            </div>
            <div class="petals">{ for (0..PETALS).map(|_| html! { <i /> }) }</div>
        </div>
    }
}
