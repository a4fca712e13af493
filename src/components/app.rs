use bee_and_sunflower::{Cell, Phase, Seat};
use yew::prelude::*;

use super::{
    board::Board,
    celebration::celebration,
    desk::Desk,
    dialogs::dialog,
    keys,
    notices::notices,
    player_panel::{Card, PlayerPanel},
    scene::Scene,
    toolbar::toolbar,
    turn_header::TurnHeader,
};
use crate::{
    browser::focus,
    page::{Intent, Mode, Overlay, Page, use_page},
};

#[derive(PartialEq, Properties)]
pub struct AppProps {
    /// A square that was tapped before the game had loaded.
    pub early_tap: Option<Cell>,
}

#[component]
pub fn App(props: &AppProps) -> Html {
    let (page, send) = use_page(props.early_tap);
    // With focus on the root, the keys work at once and no ring shows yet.
    use_effect_with((), |()| focus::on_if_lost(".game"));
    use_effect(focus::rescue);

    let (phase, turn) = match page.phase() {
        Phase::Playing(seat) => ("playing", Some(seat.word())),
        Phase::RoundOver(_) => ("round-over", None),
        Phase::Champion(_) => ("champion", None),
    };
    let desk = Desk::of(&page);
    html! {
        <main class="game" tabindex="-1" data-phase={phase} data-turn={turn} onkeydown={keys::listener(&page, &send)}>
            { notices(&page.notices(), &send) }
            <TurnHeader headline={desk.headline.clone()} letters={page.game.settings().letters} />
            { panel(&page, Seat::Bee, &send) }
            { panel(&page, Seat::Sunflower, &send) }
            <div class="stage">
                <Board scene={Scene::of(&page, desk.advised, desk.slip)} on_pick={send.reform(Intent::Pick)} />
                if let (Phase::Champion(seat), Mode::Play) = (page.phase(), page.turn.mode) {
                    { celebration(&page.game, seat) }
                }
            </div>
            { desk.view(page.refusals, &send) }
            { toolbar(&page, &send) }
            { dialog(&page, &send) }
        </main>
    }
}

fn panel(page: &Page, seat: Seat, send: &Callback<Intent>) -> Html {
    let renaming = page.overlay == Some(Overlay::Rename(seat));
    html! {
        <PlayerPanel
            {seat}
            {renaming}
            card={Card::of(&page.game, seat)}
            letters={page.game.settings().letters}
            error={page.bad_name.filter(|_| renaming).map(|(_, error)| error)}
            refusals={page.refusals}
            send={send.clone()}
        />
    }
}
