use model::people::{DisplayName, NameError};
use rules::Seat;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{alert::Alert, button::Button, text::Text};
use crate::{
    browser::{focus, keys},
    hooks::use_words,
    table::view::{Icon, Tone, narration},
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct NameFormProps {
    pub seat: Seat,
    pub name: DisplayName,
    /// The person has a past, so another name could also mean someone else.
    pub offers_someone_else: bool,
    pub error: Option<NameError>,
    pub serial: u32,
    pub on_rename: Callback<String>,
    pub on_someone_else: Callback<String>,
    pub on_cancel: Callback<()>,
}

/// It is no `form`, as a sandboxed frame may forbid submitting one.
#[component]
pub fn NameForm(props: &NameFormProps) -> Html {
    let words = use_words();
    let field = use_node_ref();
    let present = words.bare(props.name.clone());
    use_effect_with((props.seat, field.clone()), {
        let present = present.clone();
        move |&(seat, ref field)| {
            if let Some(field) = field.cast::<HtmlInputElement>() {
                field.set_value(&present);
                _ = field.focus();
                field.select();
            }
            move || _ = focus::pass_on(".name-form", &format!("[data-seat={}] .rename", seat.word()))
        }
    });

    // An untouched default name is left as it is, so that it still follows the language.
    let submit = |on_submit: &Callback<String>| {
        let (field, on_submit) = (field.clone(), on_submit.clone());
        let (present, on_cancel) = (present.clone(), props.on_cancel.clone());
        Callback::from(move |()| match field.cast::<HtmlInputElement>().map(|field| field.value()) {
            Some(typed) if typed != present => on_submit.emit(typed),
            _ => on_cancel.emit(()),
        })
    };
    let (rename, cancel) = (submit(&props.on_rename), props.on_cancel.clone());
    let onkeydown = move |event: KeyboardEvent| match event.key().as_str() {
        _ if keys::is_shortcut(&event) => {}
        "Escape" => cancel.emit(()),
        "Enter" if crate::browser::target(&event, "input").is_some() => {
            // Or the rest of this press would go to whatever gets the focus.
            event.prevent_default();
            rename.emit(());
        }
        _ => {}
    };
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
