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

    // `Someone else` was pressed before a name was typed, so Enter now seats them.
    let asks_who = use_state(|| false);

    let rename = {
        let (field, present) = (field.clone(), present.clone());
        let (on_rename, on_cancel) = (props.on_rename.clone(), props.on_cancel.clone());
        Callback::from(move |()| match field.cast::<HtmlInputElement>().map(|field| field.value()) {
            Some(typed) if typed != present => on_rename.emit(typed),
            // An untouched default name is left as it is, so that it still follows the language.
            _ => on_cancel.emit(()),
        })
    };
    let someone_else = {
        let (field, asks_who) = (field.clone(), asks_who.clone());
        let on_someone_else = props.on_someone_else.clone();
        Callback::from(move |()| {
            let Some(field) = field.cast::<HtmlInputElement>() else { return };
            let typed = field.value();
            // Once asked, the sitter's own name means another person of that name.
            if !typed.is_empty() && (typed != present || *asks_who) {
                return on_someone_else.emit(typed);
            }
            field.set_value("");
            _ = field.focus();
            asks_who.set(true);
        })
    };
    let on_enter = if *asks_who { someone_else.clone() } else { rename.clone() };
    let onkeydown = use_field_keys(on_enter, props.on_cancel.clone());
    let label = words.say(&say(if *asks_who { "name.who-else" } else { "name.field" }));
    let about = |key| say(key).with("name", props.name.clone());
    html! {
        <div class="name-form" {onkeydown}>
            <input
                ref={field.clone()}
                type="text"
                dir="auto"
                autocomplete="off"
                enterkeyhint="done"
                placeholder={asks_who.then(|| label.clone())}
                aria-label={label}
                aria-invalid={props.error.map(|_| "true")}
            />
            <Button label={say("button.cancel")} icon={Icon::CLOSE} class="icon-only" on_press={props.on_cancel.clone()} />
            if props.offers_someone_else {
                <div class="meanings">
                    <Button label={say("button.save-name")} on_press={rename} />
                    <Text class="quiet" of={about("name.same-person")} />
                    <Button label={say("button.someone-else")} tone={if *asks_who { Tone::Offered } else { Tone::Ordinary }} on_press={someone_else} />
                    <Text class="quiet" of={about("name.new-person")} />
                </div>
            } else {
                <Button label={say("button.save-name")} icon={Icon::TICK} tone={Tone::Primary} class="icon-only" on_press={rename} />
            }
            <Alert message={props.error.map(narration::name_error)} serial={props.serial} />
        </div>
    }
}
