use bee_and_sunflower::Phase;
use yew::prelude::*;

use super::{
    button::Button,
    parts::{Icon, tag, text},
    words,
};
use crate::page::{Intent, Overlay, Page};

/// The quiet controls that everything else waits behind.
pub fn toolbar(page: &Page, send: &Callback<Intent>) -> Html {
    let game = &page.game;
    let rules = words::rules(game.tournament().round().rules());
    let opponent = if game.setup().computer.is_some() { "· Computer" } else { "· 2 players" };
    // After a round, this button is below the board instead.
    let may_end = matches!(page.phase(), Phase::Playing(_)) && !game.can_undo();
    let open = |label: &'static str, overlay: Overlay| Button::new(label, Intent::Open(overlay));
    html! {
        <nav class="toolbar" aria-label="Game">
            <button
                type="button"
                class="button setup"
                title="Rules, opponent and how to play"
                onclick={send.reform(|_| Intent::Open(Overlay::Setup))}
            >
                { text(rules) }{ tag("span", "opponent", opponent) }{ Icon::DOWN.view() }
            </button>
            if may_end {
                { open("End game", Overlay::EndGame).class("plain").view(send) }
            }
            { open("Record", Overlay::Record(0)).icon(Icon::TROPHY).view(send) }
            { open("Settings", Overlay::Settings).icon(Icon::SLIDERS).view(send) }
        </nav>
    }
}
