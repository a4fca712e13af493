use std::rc::Rc;

use model::{games::Revision, id::Id};
use yew::prelude::*;

use super::{
    farewell_strip::FarewellStrip, join_form::JoinForm, link_problem::LinkProblem, open_game::OpenGameView,
};
use crate::{
    browser::title::Title,
    components::game_actions::GameActions,
    features::friend::{
        DataVersion, FriendIntent, Friends, HubRequest,
        effects::{Service, forget_link},
        words,
    },
    hooks::{use_timeout, use_words},
    reducer::use_reducer_with_effects,
    table::{Intent, Runtime, view::ActionBarView},
    words::Message,
};

/// How long another tab leaves the making of an invitation to the one in use, in milliseconds.
const COURTESY: u32 = 700;

#[derive(PartialEq, Properties)]
pub struct FriendGamesProps {
    pub runtime: Runtime,
    pub stamp: DataVersion,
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
    let service = use_memo((), |()| Service::new(runtime.clone()));
    let (state, send) = use_reducer_with_effects(&service, || Friends::new(service.connection()));
    let request = send.reform(FriendIntent::Request);

    let (ask, looker) = (request.clone(), service.clone());
    use_effect_with(
        (props.stamp.clone(), props.is_visible, props.bar.is_some()),
        move |&(.., shows_board)| {
            looker.shows_board.set(shows_board);
            ask.emit(HubRequest::Look);
        },
    );
    let ask = request.clone();
    use_effect_with(props.link.clone(), move |link| {
        ask.emit(link.clone().map_or(HubRequest::Cancel, HubRequest::Open))
    });
    use_timeout(
        state
            .overview
            .planned
            .map(|revision| (if crate::browser::has_focus() { 0 } else { COURTESY }, revision)),
        request.reform(|_: Revision| HubRequest::Invite),
    );
    use_tab_title(words::tab_title(&state.overview, !props.is_visible || props.bar.is_none()));

    let on_close = runtime.send.reform(|()| {
        forget_link();
        Intent::Invited(None)
    });
    let sender = send.clone();
    let on_join = move |name| service.serve(HubRequest::Join(name), &sender).err();
    let open = state.overview.open.clone().filter(|open| open.id == props.game);
    html! {
        <>
            if let Some(bar) = props.bar.clone() {
                if let Some(open) = open {
                    <OpenGameView {open} state={state.clone()} {bar} on_intent={runtime.send.clone()} send={send.clone()} />
                } else {
                    <GameActions view={bar} on_intent={runtime.send.clone()} />
                }
            } else if let Some(farewell) = state.farewell().filter(|_| props.has_free_strip) {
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

#[hook]
fn use_tab_title(title: Option<Message>) {
    let words = use_words();
    use_effect_with(title.map(|title| words.say(&title)), |title| {
        let shown = title.as_deref().map(Title::show);
        || drop(shown)
    });
}
