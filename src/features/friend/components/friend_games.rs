use std::rc::Rc;

use model::id::Id;
use yew::prelude::*;

use super::{
    farewell_strip::FarewellStrip, join_form::JoinForm, link_problem::LinkProblem, open_game::OpenGameView,
};
use crate::{
    components::game_actions::GameActions,
    features::friend::{
        DataVersion,
        hooks::{FriendsHandle, use_friends},
    },
    table::{Runtime, view::ActionBarView},
};

#[derive(PartialEq, Properties)]
pub struct FriendGamesProps {
    pub runtime: Runtime,
    pub version: DataVersion,
    /// The game on the board.
    pub game: Id,
    /// The bar of a friend's game, while its board shows.
    pub bar: Option<ActionBarView>,
    /// The address's fragment, if it is a friend's link.
    pub link: Option<Rc<str>>,
    /// A plain game's board shows, so the strip above it is free.
    pub has_free_strip: bool,
    pub is_visible: bool,
}

/// Keeps every game with a friend going, and draws the one on the board. It is there on every screen,
/// so the connection outlasts a review, a puzzle or another game.
#[component]
pub fn FriendGames(props: &FriendGamesProps) -> Html {
    let runtime = &props.runtime;
    let FriendsHandle { state, send, join: on_join, name_inviter: on_name, close_link: on_close } =
        use_friends(
            runtime,
            props.version.clone(),
            props.link.clone(),
            props.is_visible,
            props.bar.is_some(),
        );
    let farewell = if props.has_free_strip { state.farewell() } else { None };
    let open = state.overview.open.clone().filter(|open| open.id == props.game);
    html! {
        <>
            if let Some(bar) = props.bar.clone() {
                if let Some(open) = open {
                    <OpenGameView {open} state={state.clone()} {bar} {on_name} on_intent={runtime.send.clone()} send={send.clone()} />
                } else {
                    <GameActions view={bar} on_intent={runtime.send.clone()} />
                }
            } else if let Some(farewell) = farewell {
                <FarewellStrip farewell={farewell.clone()} state={state.clone()} send={send.clone()} />
            }
            if let Some(problem) = state.problem.clone() {
                <LinkProblem {problem} {on_close} />
            } else if let Some(welcome) = state.overview.welcome.clone() {
                <JoinForm {welcome} {on_join} {on_close} />
            }
        </>
    }
}
