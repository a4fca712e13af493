use std::rc::Rc;

use bee_and_sunflower::{
    game::Game,
    people::DisplayName,
    remote::{self, Invitation},
    rules::Seat,
};
use yew::prelude::*;

use crate::{
    browser::focus,
    components::{
        alert::Alert,
        button::Button,
        dialogs::{Group, Modal, NameField},
        hooks::{use_pure_reducer, use_runtime},
        text::Text,
        token::Token,
    },
    page::{
        Intent,
        friend::{JoinIntent, Joining},
        message::{say, say_one_of},
        view::{Icon, Tone, narration},
    },
};

#[derive(PartialEq, Properties)]
pub struct JoinFormProps {
    pub game: Rc<Game>,
    pub invitation: Invitation,
    pub on_close: Callback<()>,
}

/// Asks for a name. Once the match is on the table, the dialog has no more to ask, and closes.
#[component]
pub fn JoinForm(&JoinFormProps { ref game, invitation, ref on_close }: &JoinFormProps) -> Html {
    let runtime = use_runtime();
    let join = move |name, send: &Callback<JoinIntent>| match runtime
        .with_session(|session| remote::join(session, invitation, Some(name)))
    {
        Ok(()) => runtime.send.emit(Intent::Started),
        Err(denial) => send.emit(JoinIntent::Refused(narration::denial(denial))),
    };
    let (draft, send) = use_pure_reducer(|| Joining::of(game), join);
    use_effect_with((), |()| _ = focus::on("input[name=guest]"));

    let (on_join, rules) = (send.reform(|()| JoinIntent::Join), invitation.rules());
    let earlier = game.people().into_iter().map(|person| game.name_of(person));
    let actions = html! {
        <>
            <Button label={say("button.cancel")} on_press={on_close.clone()} />
            <Button label={say("join.join")} icon={Icon::PLAY} tone={Tone::Primary} on_press={on_join.clone()} />
            <Alert message={draft.objection.clone()} serial={draft.attempts} />
        </>
    };
    html! {
        <Modal title={say("join.title")} class="join" on_close={on_close.clone()} {actions}>
            if game.is_under_way() {
                <p class="warning"><Text of={say(if game.in_cup() { "join.ends-cup" } else { "join.ends-tournament" })} /></p>
            }
            <p class="welcome">
                <Token seat={Seat::Bee} />
                <Text of={say("join.invited").with("rules", narration::rules(rules))} />
                <Token seat={Seat::Sunflower} />
            </p>
            <Group legend={say("new-game.your-name")} layout="fields">
                <NameField
                    name="guest"
                    label={say("new-game.your-name")}
                    token={invitation.seat()}
                    value={DisplayName::Name(draft.name.as_str().into())}
                    suggestions={Vec::from_iter(earlier.filter(|called| matches!(called, DisplayName::Name(_))))}
                    invalid={draft.objection.is_some()}
                    on_input={send.reform(JoinIntent::Type)}
                    on_enter={on_join}
                />
            </Group>
            <p class="quiet"><Text of={say_one_of("rules.how.", rules.word())} /></p>
        </Modal>
    }
}
