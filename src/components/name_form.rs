use model::people::{DisplayName, NameError};
use rules::Seat;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{alert::Alert, button::Button, text::Text};
use crate::{
    hooks::{use_field_keys, use_rename_input, use_words},
    table::view::{Icon, Tone, narration},
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct NameFormProps {
    pub seat: Seat,
    pub name: DisplayName,
    /// The person has played, so another name could also mean someone else.
    pub offers_someone_else: bool,
    pub error: Option<NameError>,
    pub serial: u32,
    pub on_rename: Callback<String>,
    pub on_someone_else: Callback<String>,
    pub on_cancel: Callback<()>,
}

/// The form that renames a player in their panel. It is not a `form` element, as a sandboxed frame may forbid
/// submitting one.
#[component]
pub fn NameForm(props: &NameFormProps) -> Html {
    let words = use_words();

    let present = words.bare(props.name.clone());
    let field = use_rename_input(props.seat, present.clone());

    // An untouched default name is left as it is, so that it still follows the language.
    let submit = |on_submit: &Callback<String>| {
        let field = field.clone();
        let on_submit = on_submit.clone();
        let present = present.clone();
        let on_cancel = props.on_cancel.clone();
        Callback::from(move |()| match field.cast::<HtmlInputElement>().map(|field| field.value()) {
            Some(typed) if typed != present => on_submit.emit(typed),
            _ => on_cancel.emit(()),
        })
    };
    let onkeydown = use_field_keys(submit(&props.on_rename), props.on_cancel.clone());
    html! {
        <div class="name-form" {onkeydown}>
            <input
                ref={field.clone()}
                type="text"
                dir="auto"
                autocomplete="off"
                enterkeyhint="done"
                aria-label={words.say(&say("name.field"))}
                aria-invalid={props.error.map(|_| "true")}
            />
            <Button label={say("button.cancel")} icon={Icon::CLOSE} class="icon-only" on_press={props.on_cancel.clone()} />
            <Button label={say("button.save-name")} icon={Icon::TICK} tone={Tone::Primary} class="icon-only" on_press={submit(&props.on_rename)} />
            if props.offers_someone_else {
                <div class="heritage">
                    <Text class="quiet" of={say("name.two-meanings").with("name", props.name.clone())} />
                    <Button label={say("button.someone-else")} on_press={submit(&props.on_someone_else)} />
                </div>
            }
            <Alert message={props.error.map(narration::name_error)} serial={props.serial} />
        </div>
    }
}
