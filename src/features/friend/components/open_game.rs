use std::rc::Rc;

use model::{changes::ChangeError, remote::Role};
use rules::Seat;
use yew::prelude::*;

use super::{
    actions::FriendActions, bubble::Bubble, invitation_card::InvitationCard, inviter_name::InviterName,
    presence_strip::PresenceStrip,
};
use crate::{
    features::friend::{
        FriendActionsView, FriendIntent, Friends, HubRequest, OpenGame, hooks::use_reachability, motion_of,
        words,
    },
    hooks::{use_back, use_timeout},
    table::{ConnectionStatus, Intent, view::ActionBarView},
    words::say,
};

/// How long a friend who is there has to see a move, before its link is offered, in milliseconds.
const PATIENCE: u32 = 2000;

#[derive(PartialEq, Properties)]
pub struct OpenGameViewProps {
    pub open: OpenGame,
    pub state: Rc<Friends>,
    pub bar: ActionBarView,
    /// Gives the inviter a name, or says why not.
    pub on_name: Callback<String, Option<ChangeError>>,
    pub on_intent: Callback<Intent>,
    pub send: Callback<FriendIntent>,
}

/// The invitation card, the bar, the presence strip and the reactions of the game on the board.
#[component]
pub fn OpenGameView(
    OpenGameViewProps { open, state, bar, on_name, on_intent, send }: &OpenGameViewProps,
) -> Html {
    let status = &open.status;
    let connection = state.overview.connection;
    let reachability = use_reachability();
    let unseen = (status.is_move_seen == Some(false)).then(|| (PATIENCE, open.move_link.clone()));
    use_timeout(unseen, send.reform(|_| FriendIntent::Overdue));
    use_back(state.shown_link.as_ref().map(|_| "link"), send.reform(|()| FriendIntent::HideLink));

    let role = status.role;
    let request = send.reform(FriendIntent::Request);
    let to_table = on_intent.clone();
    let on_react = request.reform(HubRequest::React);
    let on_intent = move |intent| match motion_of(&intent, role) {
        Some(motion) => request.emit(HubRequest::Vote(motion, true)),
        None => to_table.emit(intent),
    };
    let presence = state.presence().unwrap_or(ConnectionStatus::Waiting);
    let title = say(if open.awaits_guest() { "friend.invite" } else { "friend.link-to-game" });
    let inviter = match role {
        Role::Player(seat) if open.awaits_guest() => Some(open.names[seat].clone()),
        _ => None,
    };
    let repeated = if state.shown_link.is_none() { state.link_to_repeat() } else { None };
    let is_live = presence == ConnectionStatus::Live;
    html! {
        <>
            <div class="stage over" hidden={state.shown_link.is_none()} data-invite={open.invitation.clone()}>
                if let Some(link) = state.shown_link.clone() {
                    <InvitationCard {link} code={state.code()} {title} on_close={send.reform(|()| FriendIntent::HideLink)}>
                        if let Some(name) = inviter {
                            <InviterName {name} on_name={on_name.clone()} />
                        }
                    </InvitationCard>
                }
            </div>
            <FriendActions view={FriendActionsView::of(state, open, bar.clone(), reachability.has_share_sheet)} {on_intent} send={send.clone()} />
            <PresenceStrip
                {presence}
                line={words::presence(open, connection, reachability.has_network)}
                receipt={words::receipt(open, connection)}
                move_link={(!is_live || repeated.is_some()).then(|| AttrValue::from(open.move_link.clone()))}
                on_react={(is_live && matches!(role, Role::Player(_))).then_some(on_react)}
                on_send={repeated.clone().map(|link| send.reform(move |()| FriendIntent::Share(link.clone())))}
                on_show_link={state.shown_link.is_none().then(|| send.reform(|()| FriendIntent::ShowLink))}
            />
            for seat in Seat::ALL {
                <Bubble {seat} name={open.names[seat].clone()} shown={status.reactions[seat]} />
            }
        </>
    }
}
