use bee_and_sunflower::{Action, Game, Seat, Settings};
use yew::prelude::*;

use super::choices::{choice, group};
use crate::{
    components::parts::{name, tag, text},
    page::Intent,
};

/// A deployment can name its build by setting `SITE_VERSION`.
const VERSION: &str = match option_env!("SITE_VERSION") {
    Some(version) => version,
    None => env!("CARGO_PKG_VERSION"),
};

pub fn settings(game: &Game, send: &Callback<Intent>) -> Html {
    let now = game.settings();
    let change = |edit: &dyn Fn(&mut Settings)| {
        let mut settings = now;
        edit(&mut settings);
        send.reform(move |_| Intent::Act(Action::Configure(settings)))
    };
    let helper = |seat: Option<Seat>| {
        let label = seat.map_or_else(|| text("Nobody"), |seat| name(game.name(seat)));
        choice(Some("helper"), now.helper == seat, change(&|settings| settings.helper = seat), label)
    };
    let people = Seat::ALL.into_iter().filter(|&seat| game.computer_at(seat).is_none()).map(Some);
    html! {
        <>
            <div class="rows">
                { choice(None, now.auto_clear, change(&|settings| settings.auto_clear ^= true), text("Start the next round automatically")) }
                { choice(None, now.letters, change(&|settings| settings.letters ^= true), text("Show X and O in place of the emoji")) }
            </div>
            { group("Helper: ask “Are you sure?” before a move that loses at once", "rows", [None].into_iter().chain(people).map(helper).collect()) }
            { tag("p", "quiet", "Keys 1 to 9 play the squares. Or move with the arrow keys, and play with Enter or Space.") }
            { tag("p", "quiet", &format!("Bee & Sunflower {VERSION}")) }
        </>
    }
}
