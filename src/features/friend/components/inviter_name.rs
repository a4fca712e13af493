use model::{changes::ChangeError, people::DisplayName};
use yew::prelude::*;

use crate::{
    components::{alert::Alert, dialog::NameField},
    features::friend::{JoinIntent, Joining},
    hooks::use_window_event,
    reducer::use_reducer_with_effects,
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct InviterNameProps {
    /// What the inviter is called now.
    pub name: DisplayName,
    /// Gives them a name, or says why not.
    pub on_name: Callback<String, Option<ChangeError>>,
}

/// Asks an inviter who has only a default name for their own. Leaving the field accepts it.
#[component]
pub fn InviterName(InviterNameProps { name, on_name }: &InviterNameProps) -> Html {
    let (draft, send) = use_reducer_with_effects(on_name, Joining::default);
    let was_unnamed = *use_memo((), |()| matches!(name, DisplayName::Numbered(_)));
    let accept = send.reform(|()| JoinIntent::Leave);
    // Safari leaves the focus in a field when a button is tapped, so there may be no `change` before `Share`.
    use_window_event("pointerdown", accept.reform(drop));
    html! {
        if was_unnamed {
            <div class="inviter-name" onchange={accept.reform(drop)}>
                <NameField
                    name="inviter"
                    label={say("new-game.your-name")}
                    value={DisplayName::Name(draft.name.as_str().into())}
                    invalid={draft.objection.is_some()}
                    on_input={send.reform(JoinIntent::Type)}
                    on_enter={accept}
                />
                <Alert message={draft.objection.clone()} serial={draft.attempts} />
            </div>
        }
    }
}
