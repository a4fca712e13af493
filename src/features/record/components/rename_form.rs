use model::people::DisplayName;
use yew::prelude::*;

use crate::{
    components::{button::Button, dialog::NameField},
    hooks::use_initial_focus,
    table::view::{Icon, Tone},
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct RenameFormProps {
    pub name: DisplayName,
    pub invalid: bool,
    pub on_rename: Callback<String>,
    pub on_cancel: Callback<()>,
}

#[component]
pub fn RenameForm(RenameFormProps { name, invalid, on_rename, on_cancel }: &RenameFormProps) -> Html {
    let typed = use_state(|| None::<String>);
    use_initial_focus(".amending input");
    let save = match (*typed).clone() {
        Some(name) => on_rename.reform(move |()| name.clone()),
        None => on_cancel.clone(),
    };
    let setter = typed.setter();
    let cancel = on_cancel.clone();
    // Escape leaves the form, and not yet the dialog around it.
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Escape" && !event.is_composing() {
            event.prevent_default();
            cancel.emit(());
        }
    };
    html! {
        <div class="amending" {onkeydown}>
            <NameField
                name="person"
                label={say("name.field")}
                value={typed.as_deref().map_or(name.clone(), |name| DisplayName::Name(name.into()))}
                invalid={*invalid}
                on_input={move |name| setter.set(Some(name))}
                on_enter={save.clone()}
            />
            <div class="actions">
                <Button label={say("button.cancel")} on_press={on_cancel.clone()} />
                <Button label={say("button.save-name")} icon={Icon::TICK} tone={Tone::Primary} on_press={save} />
            </div>
        </div>
    }
}
