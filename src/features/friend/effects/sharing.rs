//! The ways to pass a link on.

use std::{rc::Rc, time::Duration};

use wasm_bindgen::JsCast;
use yew::{Callback, platform::time::sleep};

use crate::{
    browser,
    browser::share::{self, SheetOutcome},
    features::friend::{FriendIntent, Passing},
};

/// Opens the device's sheet, or copies where there is none or the browser refuses it.
pub async fn share(link: Rc<str>, send: Callback<FriendIntent>) {
    match share::open_sheet(|data| data.set_url(&link)).await {
        SheetOutcome::Shared => send.emit(FriendIntent::Passed(link, Passing::Shared)),
        SheetOutcome::Closed => {}
        SheetOutcome::Unavailable => copy(link, send).await,
    }
}

/// On plain http, as on a home network, only a selection can be copied, so the link has to be shown first.
pub async fn copy(link: Rc<str>, send: Callback<FriendIntent>) {
    let mut is_copied = share::by_clipboard(&link).await;
    if !is_copied {
        send.emit(FriendIntent::MustSelect(link.clone()));
        // Lets Yew draw the card.
        sleep(Duration::ZERO).await;
        is_copied = browser::find(".invitation input[readonly]")
            .is_some_and(|field| share::by_selection(field.unchecked_ref()));
    }
    send.emit(FriendIntent::Passed(link, if is_copied { Passing::Copied } else { Passing::Selected }));
}
