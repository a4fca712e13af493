use std::rc::Rc;

use bee_and_sunflower::{
    game::Game,
    remote::{Input, Invitation, Status},
    rules::Seat,
};
use yew::prelude::*;

use super::{
    actions::FriendActions, bubble::Bubble, invitation_card::InvitationCard, presence_strip::PresenceStrip,
};
use crate::{
    browser::friend::{Line, Title},
    components::hooks::{use_pure_reducer, use_runtime, use_timeout, use_words},
    page::{
        Intent,
        friend::{FriendActionsView, Match, MatchIntent, motion_of, presence_line, tab_title},
        message::Message,
        view::ActionBarView,
    },
};

/// How soon network code that failed to load is fetched again, in milliseconds.
const RETRY: u32 = 3000;

#[derive(PartialEq, Properties)]
pub struct LiveMatchProps {
    pub invitation: Invitation,
    /// How the match stands before it connects.
    pub status: Status,
    pub game: Rc<Game>,
    pub view: Option<ActionBarView>,
    pub visible: bool,
}

/// One invitation's match, connected for as long as it is drawn.
#[component]
pub fn LiveMatch(props: &LiveMatchProps) -> Html {
    let (runtime, game) = (use_runtime(), &props.game);
    let line = use_memo((), |()| Line::new(props.invitation, runtime.clone()));
    let performer = line.clone();
    let (state, send) = use_pure_reducer(
        || Match::new(props.status.clone()),
        move |effect, send| performer.perform(effect, send),
    );
    let (status, tell) = (&state.status, send.reform(MatchIntent::Tell));

    let (page, presence, look) = (runtime.send.clone(), state.presence(), tell.clone());
    use_effect_with((), move |()| page.emit(Intent::Presence(presence)));
    use_effect_with(game.clone(), move |_| look.emit(Input::Look));
    use_connection(line.clone(), state.is_broken, send.clone());
    use_tab_title((!props.visible || props.view.is_none()).then(|| tab_title(status, game)));

    let Some(view) = props.view.clone() else { return Html::default() };
    let (role, ask) = (status.role, tell.clone());
    let on_intent = move |intent| match motion_of(&intent, role) {
        Some(motion) => ask.emit(Input::Support(motion)),
        None => runtime.send.emit(intent),
    };
    let link = AttrValue::from(line.link.clone());
    html! {
        <>
            if state.is_inviting {
                <InvitationCard link={link.clone()} code={state.code.clone()} />
            }
            <FriendActions view={FriendActionsView::of(&state, game, view)} is_inviting={state.is_inviting} {on_intent} send={send.clone()} />
            <PresenceStrip
                {link}
                {presence}
                line={presence_line(status, game)}
                on_react={state.can_react().then(|| tell.reform(Input::React))}
                on_invite={(!state.is_inviting).then(|| send.reform(|()| MatchIntent::ShowInvitation(true)))}
            />
            for seat in Seat::ALL {
                <Bubble {seat} called={game.called(seat)} shown={status.reactions[seat as usize]} />
            }
        </>
    }
}

#[hook]
fn use_connection(line: Rc<Line>, is_broken: bool, send: Callback<MatchIntent>) {
    use_timeout(is_broken.then_some((RETRY, MatchIntent::Retry)), send.clone());
    use_effect_with(is_broken, move |&is_broken| {
        let connection = (!is_broken).then(|| line.connect(&send));
        if let Some(None) = connection {
            send.emit(MatchIntent::Broke);
        }
        || drop(connection)
    });
}

#[hook]
fn use_tab_title(title: Option<Message>) {
    let words = use_words();
    use_effect_with(title.map(|title| words.say(&title)), |title| {
        let shown = title.as_deref().map(Title::show);
        || drop(shown)
    });
}
