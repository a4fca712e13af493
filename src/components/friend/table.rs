use std::rc::Rc;

use bee_and_sunflower::{
    game::Game,
    remote::{Invitation, Remote},
};
use yew::prelude::*;

use super::live_match::LiveMatch;
use crate::{
    browser::friend,
    components::{
        game_actions::GameActions,
        hooks::{use_runtime, use_timeout},
    },
    page::view::ActionBarView,
};

/// How long another tab leaves the making of a link to the one in use, in milliseconds.
const COURTESY: u32 = 700;

#[derive(PartialEq, Properties)]
pub struct FriendTableProps {
    pub game: Rc<Game>,
    /// `None` while another screen has the table's place.
    pub view: Option<ActionBarView>,
    pub visible: bool,
}

/// Sees that the table has an invitation, and holds its match. It is drawn on every screen, so the
/// connection outlasts a review or a puzzle.
#[component]
pub fn FriendTable(FriendTableProps { game, view, visible }: &FriendTableProps) -> Html {
    let runtime = use_runtime();
    let opening = use_memo(game.clone(), |game| {
        Invitation::of(game).and_then(|invitation| Some((invitation, Remote::new(invitation).status(game)?)))
    });
    let inviter = runtime.clone();
    use_timeout(
        opening.is_none().then(|| (if friend::has_focus() { 0 } else { COURTESY }, game.revision())),
        Callback::from(move |_| _ = friend::invite(&inviter)),
    );
    html! {
        if let Some((invitation, status)) = Option::clone(&opening) {
            <LiveMatch key={invitation.to_string()} {invitation} {status} game={game.clone()} view={view.clone()} visible={*visible} />
        } else if let Some(view) = view.clone() {
            <GameActions {view} on_intent={runtime.send} />
        }
    }
}
