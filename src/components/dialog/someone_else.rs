use model::people::DisplayName;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::NameField;
use crate::{
    components::{alert::Alert, button::Button, text::Text},
    hooks::{use_initial_focus, use_words},
    table::view::{Icon, Tone},
    words::{Message, say},
};

#[derive(PartialEq, Properties)]
pub struct SomeoneElseFormProps {
    /// Those who could have been taken for someone else. The first is chosen to begin with.
    pub people: Vec<DisplayName>,
    /// What passes to the right person.
    pub promise: Message,
    pub objection: Option<Message>,
    pub serial: u32,
    /// Gets the place in `people`, and the right name.
    pub on_correct: Callback<(usize, String)>,
    pub on_cancel: Callback<()>,
}

/// Corrects who played: which of some people was really someone else, and who that was.
#[component]
pub fn SomeoneElseForm(props: &SomeoneElseFormProps) -> Html {
    let words = use_words();
    let chosen = use_state(|| 0);
    let typed = use_state(String::new);
    use_initial_focus("#mistaken");

    let choose = chosen.setter();
    let onchange = move |event: Event| {
        let index = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        choose.set(index.try_into().unwrap_or_default());
    };
    let type_name = typed.setter();
    let answer = (*chosen, (*typed).clone());
    let correct = props.on_correct.reform(move |()| answer.clone());
    html! {
        <div class="amending">
            <label for="mistaken"><Text of={say("someone-else.who")} /></label>
            <select id="mistaken" translate="no" {onchange}>
                for (place, name) in props.people.iter().enumerate() {
                    <option selected={place == *chosen}>{ words.bare(name.clone()) }</option>
                }
            </select>
            <NameField
                name="someone-else"
                label={say("someone-else.name")}
                value={DisplayName::Name(typed.as_str().into())}
                invalid={props.objection.is_some()}
                on_input={move |name| type_name.set(name)}
                on_enter={correct.clone()}
            />
            <p class="quiet"><Text of={props.promise.clone()} /></p>
            <Alert message={props.objection.clone()} serial={props.serial} />
            <div class="actions">
                <Button label={say("button.cancel")} on_press={props.on_cancel.clone()} />
                <Button label={say("someone-else.correct")} icon={Icon::TICK} tone={Tone::Primary} on_press={correct} />
            </div>
        </div>
    }
}
