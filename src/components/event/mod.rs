//! The cup and the league: setting one up, running it, and its winner.

mod attendance_dialog;
mod bracket_dialog;
mod cross_table;
mod desk;
mod fitted_name;
mod hooks;
mod list_entry;
mod match_actions;
mod overview;
mod overview_actions;
mod pairings;
mod round_pager;
mod setup;
mod standings;
mod tie_card;
mod triumph;

pub use setup::EventSetup;
use yew::prelude::*;

use self::{match_actions::MatchActions, overview::EventOverview};
use super::alert::Alert;
use crate::{
    browser::runtime::Runtime,
    page::{Page, event::NamedEvent, message::say, view::ActionBarView},
};

/// What shows in place of the board, while an event has no match on it.
pub fn screen(page: &Page, runtime: &Runtime) -> Option<Html> {
    let on_board = page.game().mode.event()?.on_board;
    match runtime.read(NamedEvent::of) {
        Some(named) => on_board.is_none().then(|| html! { <EventOverview key={page.game().id.0} {named} /> }),
        None => Some(html! { <Alert class="stage error" message={say("event.damaged")} /> }),
    }
}

/// The action bar, while an event has a match on the board.
pub fn action_bar(page: &Page, runtime: &Runtime) -> Option<Html> {
    let id = page.game().mode.event()?.on_board?;
    let named = runtime.read(NamedEvent::of)?;
    let (pairing, view) = (named.event.pairing(id)?, ActionBarView::of(page));
    Some(
        html! { <MatchActions key={page.game().id.0} {named} {pairing} {view} on_intent={runtime.send.clone()} /> },
    )
}
