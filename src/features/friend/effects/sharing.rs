//! The ways to pass a link on.

use std::{rc::Rc, time::Duration};

use wasm_bindgen::prelude::*;
use web_sys::HtmlInputElement;
use yew::{Callback, platform::time::sleep};

use crate::{
    browser,
    browser::{address, focus, share},
    features::friend::FriendIntent,
};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = document, js_name = execCommand)]
    fn exec_command(command: &str) -> Result<bool, JsValue>;
}

/// Takes a friend's link out of the address, so that a reload does not open it again.
pub fn forget_link() {
    address::set_fragment("");
}

/// Opens the device's sheet, or copies where there is none or the browser refuses it.
pub async fn share(link: Rc<str>, send: Callback<FriendIntent>) {
    if share::by_sheet(|data| data.set_url(&link)).await.is_none() {
        copy(link, send).await;
    }
}

/// On plain http, as on a home network, only a selection can be copied. After a failure the link is
/// left selected, for the player to copy.
pub async fn copy(link: Rc<str>, send: Callback<FriendIntent>) {
    let mut copied = share::by_clipboard(&link).await;
    if copied.is_none() {
        send.emit(FriendIntent::MustSelect(link));
        // By then the card has been drawn.
        sleep(Duration::ZERO).await;
        copied = copy_from_card();
    }
    send.emit(FriendIntent::Copied(copied.is_some()));
}

fn copy_from_card() -> Option<()> {
    let (button, field) = (focus::current(), browser::find(".invitation input")?);
    let field: HtmlInputElement = field.unchecked_into();
    field.focus().ok()?;
    field.select();
    exec_command("copy").ok()?.then(|| _ = button.map(|button| button.focus()))
}
