use std::rc::Rc;

use bee_and_sunflower::game::Game;
use yew::prelude::*;

use super::join_form::JoinForm;
use crate::{
    browser::{address, friend},
    components::{dialogs::Modal, hooks::use_runtime, text::Text},
    page::{Intent, friend::Welcome, message::say},
};

#[derive(PartialEq, Properties)]
pub struct JoinDialogProps {
    pub game: Rc<Game>,
    /// The address's fragment.
    pub invitation: Rc<str>,
}

/// What a friend's link opens.
#[component]
pub fn JoinDialog(JoinDialogProps { game, invitation }: &JoinDialogProps) -> Html {
    let welcome = Welcome::of(invitation, game, address::has_relay());
    let on_close = use_runtime().send.reform(|()| {
        friend::forget_invitation();
        Intent::Invited(None)
    });
    let close = on_close.clone();
    use_effect_with(welcome == Welcome::CarryOn, move |is_done| _ = is_done.then(|| close.emit(())));

    let why_not = match welcome {
        Welcome::Ask(invitation) => return html! { <JoinForm game={game.clone()} {invitation} {on_close} /> },
        Welcome::CarryOn => return Html::default(),
        Welcome::OwnLink => say("join.own-link"),
        Welcome::CutShort => say("join.cut-short"),
        Welcome::NoRelay => say("join.no-relay"),
    };
    html! {
        <Modal title={say("join.title")} class="join" {on_close}>
            <p role="alert"><Text of={why_not} /></p>
        </Modal>
    }
}
