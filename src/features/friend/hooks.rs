//! Keeps games with friends running, and gives their components what they need of the browser.

use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use model::{changes::ChangeError, games::Revision};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::{DataVersion, FriendIntent, Friends, HubRequest, effects::Service, words};
use crate::{
    browser::{self, address, history, keys, share, title::Title},
    hooks::{use_timeout, use_window_event, use_words},
    reducer::use_reducer_with_effects,
    table::Runtime,
    words::Message,
};

/// How long a tab without the focus waits before it makes an invitation, in milliseconds. That lets the tab
/// in use make it first.
const COURTESY: u32 = 700;

pub struct FriendsHandle {
    pub state: Rc<Friends>,
    pub send: Callback<FriendIntent>,
    /// Takes the free seat of the open link under a name, or says why not.
    pub join: Callback<String, Option<ChangeError>>,
    /// Gives the inviter a name, or says why not.
    pub name_inviter: Callback<String, Option<ChangeError>>,
    /// Leaves the open link without joining.
    pub close_link: Callback<()>,
}

/// `link` is the address's fragment, if it is a friend's link.
#[hook]
pub fn use_friends(
    runtime: &Runtime,
    version: DataVersion,
    link: Option<Rc<str>>,
    is_visible: bool,
    shows_board: bool,
) -> FriendsHandle {
    let service = use_memo((), |()| Service::new(runtime.clone()));
    let (state, send) = use_reducer_with_effects(&service, || {
        // A reload keeps `history.state`, and a link that is freshly opened has none.
        Friends::new(service.connection(), link.is_some() && history::state().is_some())
    });
    let request = send.reform(FriendIntent::Request);

    use_effect_with((version, is_visible, shows_board), {
        let service = service.clone();
        let request = request.clone();
        move |_| {
            service.shows_board.set(shows_board);
            request.emit(HubRequest::Look);
        }
    });
    let bookmark = match &state.overview.open {
        Some(open) if shows_board && link.is_none() => Some(open.bookmark.clone()),
        _ => None,
    };
    use_bookmark(bookmark);
    use_effect_with(link, {
        let request = request.clone();
        move |link| request.emit(link.clone().map_or(HubRequest::Cancel, HubRequest::Open))
    });
    let invitation =
        state.overview.planned.map(|revision| (if browser::has_focus() { 0 } else { COURTESY }, revision));
    use_timeout(invitation, request.reform(|_: Revision| HubRequest::Invite));
    use_tab_title(words::tab_title(&state.overview, !is_visible || !shows_board));

    let naming = |request: fn(String) -> HubRequest| {
        let service = service.clone();
        let send = send.clone();
        Callback::from(move |name| service.serve(request(name), &send).err())
    };
    let join = naming(HubRequest::Join);
    let name_inviter = naming(HubRequest::NameInviter);
    let close_link = Callback::from(move |()| service.forget_link());
    FriendsHandle { state, send, join, name_inviter, close_link }
}

/// Keeps the game's link in the address, so that a chat app's "Open in browser" leads to it. It never replaces
/// another fragment, which may be a link that is about to be opened.
#[hook]
fn use_bookmark(bookmark: Option<Rc<str>>) {
    let keep = |bookmark: Option<&str>| {
        if let Some(bookmark) = bookmark
            && address::fragment().is_empty()
        {
            address::set_fragment(bookmark);
        }
    };
    use_effect_with(bookmark.clone(), move |bookmark| {
        keep(bookmark.as_deref());
        let kept = bookmark.clone();
        move || {
            if kept.as_deref() == Some(&address::fragment()) {
                address::set_fragment("");
            }
        }
    });
    // Back leads to an entry that has none.
    use_window_event("hashchange", Callback::from(move |_| keep(bookmark.as_deref())));
}

#[hook]
fn use_tab_title(title: Option<Message>) {
    let words = use_words();
    use_effect_with(title.map(|title| words.say(&title)), |title| {
        let shown = title.as_deref().map(Title::show);
        || drop(shown)
    });
}

/// How this device can reach a friend.
pub struct Reachability {
    pub has_network: bool,
    pub has_share_sheet: bool,
    /// The page's address is of no use on another device.
    pub is_address_private: bool,
}

#[hook]
pub fn use_reachability() -> Reachability {
    let is_address_private = *use_memo((), |()| address::is_private());
    Reachability {
        has_network: browser::has_network(),
        has_share_sheet: share::has_sheet(),
        is_address_private,
    }
}

/// While the invitation card covers the board, Escape closes it and the digits play no move.
#[hook]
pub fn use_card_keys(on_close: Callback<()>) {
    use_effect_with(on_close, |on_close| {
        let on_close = on_close.clone();
        let guard = move |event: &Event| match event.dyn_ref().filter(|key| keys::is_for_game(key)) {
            Some(key) if key.key() == "Escape" => on_close.emit(()),
            Some(key) if keys::digit(key).is_some() => event.stop_propagation(),
            _ => {}
        };
        let options = EventListenerOptions::run_in_capture_phase();
        let listener = browser::document()
            .map(|document| EventListener::new_with_options(&document, "keydown", options, guard));
        || drop(listener)
    });
}
