use model::{changes::ChangeError, people::DisplayName};
use rules::Seat;
use yew::prelude::*;

use crate::{
    components::{
        alert::Alert,
        button::Button,
        dialog::{Group, Modal, NameField},
        text::Text,
        token::Token,
    },
    features::friend::{JoinIntent, Welcome},
    hooks::use_initial_focus,
    reducer::use_reducer_with_effects,
    table::view::{Icon, Tone, narration},
    words::{say, say_one_of},
};

#[derive(PartialEq, Properties)]
pub struct JoinFormProps {
    pub welcome: Welcome,
    /// Joins under a name, or says why not.
    pub on_join: Callback<String, Option<ChangeError>>,
    pub on_close: Callback<()>,
}

/// Asks for the name under which to take the free seat.
#[component]
pub fn JoinForm(JoinFormProps { welcome, on_join, on_close }: &JoinFormProps) -> Html {
    let (draft, send) = use_reducer_with_effects(on_join, || welcome.draft.clone());
    use_initial_focus("input[name=guest]");

    let on_join = send.reform(|()| JoinIntent::Join);
    let rules = welcome.rules;
    let invited = match &welcome.inviter {
        Some(name @ DisplayName::Name(_)) => say("join.invited-by").with("name", name.clone()),
        _ => say("join.invited"),
    };
    let actions = html! {
        <>
            <Button label={say("button.cancel")} on_press={on_close.clone()} />
            <Button label={say("join.join")} icon={Icon::PLAY} tone={Tone::Primary} on_press={on_join.clone()} />
            <Alert message={draft.objection.clone()} serial={draft.attempts} />
        </>
    };
    html! {
        <Modal title={say("join.title")} class="join" on_close={on_close.clone()} {actions}>
            <p class="welcome">
                <Token seat={Seat::Bee} />
                <Text of={invited.with("rules", narration::rules(rules))} />
                <Token seat={Seat::Sunflower} />
            </p>
            <Group legend={say("new-game.your-name")} layout="fields">
                <NameField
                    name="guest"
                    label={say("new-game.your-name")}
                    token={welcome.seat}
                    value={DisplayName::Name(draft.name.as_str().into())}
                    suggestions={welcome.suggestions.clone()}
                    invalid={draft.objection.is_some()}
                    on_input={send.reform(JoinIntent::Type)}
                    on_enter={on_join}
                />
            </Group>
            <p class="quiet"><Text of={say_one_of("rules.how.", rules.word())} /></p>
        </Modal>
    }
}
