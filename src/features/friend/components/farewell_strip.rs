use std::rc::Rc;

use yew::prelude::*;

use super::invitation_card::InvitationCard;
use crate::{
    components::{button::Button, text::Text},
    features::friend::{Farewell, FriendIntent, Friends, actions::SEND},
    table::view::Icon,
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct FarewellStripProps {
    pub farewell: Farewell,
    pub state: Rc<Friends>,
    pub send: Callback<FriendIntent>,
}

/// On a site with no relay, offers the link that tells a friend that their game has been ended.
#[component]
pub fn FarewellStrip(FarewellStripProps { farewell, state, send }: &FarewellStripProps) -> Html {
    let link = Rc::<str>::from(&*farewell.link);
    let line = state
        .note
        .clone()
        .map_or_else(|| say("friend.farewell").with("name", farewell.friend.clone()), |(note, _)| note);
    html! {
        <>
            <div class="strip friend-strip" data-move-link={link.clone()}>
                <p class="presence away" aria-live="polite"><Text of={line} /></p>
                <Button label={say("friend.send")} icon={SEND} class="send" on_press={send.reform(move |()| FriendIntent::Share(link.clone()))} />
                <Button label={say("button.close")} icon={Icon::CLOSE} class="icon-only" on_press={send.reform(|()| FriendIntent::DismissFarewell)} />
            </div>
            if let Some(link) = state.shown_link.clone() {
                <div class="stage over">
                    <InvitationCard {link} code={state.code()} title={say("friend.link-to-game")} on_close={send.reform(|()| FriendIntent::HideLink)} />
                </div>
            }
        </>
    }
}
