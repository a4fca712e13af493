use model::people::DisplayName;
use rules::Seat;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    components::token::Token,
    hooks::{use_field_keys, use_select_on_focus, use_words},
    words::Message,
};

#[derive(PartialEq, Properties)]
pub struct NameFieldProps {
    /// The input's name.
    pub name: &'static str,
    pub label: Message,
    #[prop_or_default]
    pub token: Option<Seat>,
    pub value: DisplayName,
    #[prop_or_default]
    pub suggestions: Vec<DisplayName>,
    #[prop_or_default]
    pub invalid: bool,
    pub on_input: Callback<String>,
    pub on_enter: Callback<()>,
}

/// A field for a name. Typing replaces what is there.
#[component]
pub fn NameField(props: &NameFieldProps) -> Html {
    let words = use_words();
    let list = format!("{}-suggestions", props.name);
    let onkeydown = use_field_keys(props.on_enter.clone(), Callback::noop());
    let (onfocus, onblur) = use_select_on_focus();
    html! {
        <div class="field">
            if let Some(seat) = props.token {
                <Token {seat} />
            }
            <input
                type="text"
                name={props.name}
                dir="auto"
                autocomplete="off"
                list={list.clone()}
                aria-label={words.say(&props.label)}
                placeholder={props.token.is_none().then(|| words.say(&props.label))}
                aria-invalid={props.invalid.then_some("true")}
                value={words.bare(props.value.clone())}
                {onfocus}
                {onblur}
                oninput={props.on_input.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value())}
                {onkeydown}
            />
            <datalist id={list}>
                for name in &props.suggestions {
                    <option value={words.bare(name.clone())} />
                }
            </datalist>
        </div>
    }
}
