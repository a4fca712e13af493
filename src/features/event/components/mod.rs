mod attendance_dialog;
mod bracket;
mod bracket_dialog;
mod caption;
mod countdown;
mod cross_table;
mod desk;
mod ending_dialog;
mod fitted_name;
mod match_actions;
mod overview;
mod overview_actions;
mod pairings;
mod round_pager;
mod someone_else_dialog;
mod standings;
mod tablets_dialog;
mod tie_card;
mod triumph;

use model::games::EventMatch;
use yew::prelude::*;

use self::{match_actions::MatchActions, overview::EventOverview};
use super::NamedEvent;
use crate::table::{Runtime, TableState, is_covered, view::ActionBarView};

/// What shows in place of the board, while an event has no match on it.
pub fn screen(event: &EventMatch, table: &TableState, runtime: &Runtime) -> Option<Html> {
    if event.on_board.is_some() {
        return None;
    }
    let named = runtime.read(NamedEvent::of)?;
    Some(html! { <EventOverview key={table.game().id.0} runtime={runtime.clone()} {named} /> })
}

/// The action bar, while an event has a match on the board.
pub fn action_bar(event: &EventMatch, table: &TableState, runtime: &Runtime) -> Option<Html> {
    let id = event.on_board?;
    let named = runtime.read(NamedEvent::of)?;
    let pairing = named.event.pairing(id)?;
    let view = ActionBarView::of(table);
    let is_covered = is_covered(table);
    Some(
        html! { <MatchActions key={table.game().id.0} runtime={runtime.clone()} {named} {pairing} {view} {is_covered} on_intent={runtime.send.clone()} /> },
    )
}
