//! The ways to pass a link on.

use std::{rc::Rc, time::Duration};

use wasm_bindgen::JsCast;
use yew::{Callback, platform::time::sleep};

use crate::{
    browser,
    browser::{address, share},
    features::friend::FriendIntent,
};

/// Takes a friend's link out of the address, so that a reload does not open it again.
pub fn forget_link() {
    address::set_fragment("");
}

/// Opens the device's sheet, or copies where there is none or the browser refuses it.
pub async fn share(link: Rc<str>, send: Callback<FriendIntent>) {
    if !share::by_sheet(|data| data.set_url(&link)).await {
        copy(link, send).await;
    }
}

/// On plain http, as on a home network, only a selection can be copied, so the link has to be shown first.
pub async fn copy(link: Rc<str>, send: Callback<FriendIntent>) {
    let mut is_copied = share::by_clipboard(&link).await;
    if !is_copied {
        send.emit(FriendIntent::MustSelect(link));
        // Lets Yew draw the card.
        sleep(Duration::ZERO).await;
        is_copied = browser::find(".invitation input")
            .is_some_and(|field| share::by_selection(field.unchecked_ref()));
    }
    send.emit(FriendIntent::Copied(is_copied));
}
