//! The modal dialogs, and the frame that they share.

mod backup;
mod choices;
mod end_game;
mod record;
mod settings;
mod setup;

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::{
    button::Button,
    parts::{Icon, tag},
};
use crate::{
    browser::focus,
    page::{Intent, Overlay, Page},
};

/// The dialog that is open, if any.
pub fn dialog(page: &Page, send: &Callback<Intent>) -> Html {
    let game = &page.game;
    let (title, content) = match page.overlay {
        None | Some(Overlay::Rename(_)) => return Html::default(),
        Some(Overlay::Setup) => ("Choose your game", setup::setup(game, send)),
        Some(Overlay::Settings) => ("Settings", settings::settings(game, send)),
        Some(Overlay::EndGame) => ("Who plays next?", end_game::end_game(page, send)),
        Some(Overlay::Record(at)) => ("The record", record::record(page, at, send)),
        Some(Overlay::ClearRecord) => ("The record", record::record(page, 0, send)),
    };
    html! { <Frame key={title} {title} send={send.clone()}>{ content }</Frame> }
}

#[derive(PartialEq, Properties)]
struct FrameProps {
    title: &'static str,
    send: Callback<Intent>,
    children: Html,
}

#[component]
fn Frame(FrameProps { title, send, children }: &FrameProps) -> Html {
    let dialog = use_node_ref();
    use_effect_with(dialog.clone(), |dialog| {
        let opener = focus::current();
        if let Some(dialog) = dialog.cast::<HtmlDialogElement>() {
            _ = dialog.show_modal();
            focus::on("dialog input[type=text]");
        }
        // The browser hands focus back when a dialog closes, but not when it is removed.
        move || _ = opener.map(|opener| opener.focus())
    });
    use_effect(focus::rescue);
    let close = Button::new("Close", Intent::Cancel).icon(Icon::CLOSE).takes_focus();
    html! {
        <dialog ref={dialog} aria-label={*title} closedby="any" onclose={send.reform(|_| Intent::Cancel)}>
            <div class="dialog-head">{ tag("h2", "", title) }{ close.view(send) }</div>
            <div class="dialog-body">{ children.clone() }</div>
        </dialog>
    }
}
