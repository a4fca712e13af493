use rules::Seat;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::{self, focus, keys};

/// A `keydown` handler for Enter in a text field, and for Escape.
#[hook]
pub fn use_field_keys(on_enter: Callback<()>, on_escape: Callback<()>) -> Callback<KeyboardEvent> {
    use_callback((on_enter, on_escape), |event: KeyboardEvent, (on_enter, on_escape)| {
        if keys::is_shortcut(&event) {
            return;
        }
        if event.key() == "Escape" {
            on_escape.emit(());
        } else if event.key() == "Enter" && browser::target(&event, "input").is_some() {
            // Otherwise the rest of this press would go to whatever gets the focus next.
            event.prevent_default();
            on_enter.emit(());
        }
    })
}

/// Fills, focuses and selects the input with the returned ref. When the form closes, the focus returns to
/// the seat's rename button.
#[hook]
pub fn use_rename_input(seat: Seat, name: String) -> NodeRef {
    let input = use_node_ref();
    use_effect_with((seat, input.clone()), move |(_, input)| {
        if let Some(input) = input.cast::<HtmlInputElement>() {
            input.set_value(&name);
            _ = input.focus();
            input.select();
        }
        move || focus::pass_on(".name-form", &format!("[data-seat={}] .rename", seat.word()))
    });
    input
}

/// The `focus` and `blur` handlers that select a field's text when the player enters it. They leave the text
/// alone when the focus only returns from another window, such as WebKit's list of suggestions.
#[hook]
pub fn use_select_on_focus() -> (Callback<FocusEvent>, Callback<FocusEvent>) {
    let has_left_window = use_mut_ref(|| false);
    let is_returning = has_left_window.clone();
    let on_focus = Callback::from(move |event: FocusEvent| {
        if !is_returning.take() {
            event.target_unchecked_into::<HtmlInputElement>().select();
        }
    });
    let on_blur = Callback::from(move |event: FocusEvent| {
        has_left_window.replace(focus::current().map(Into::into) == event.target());
    });
    (on_focus, on_blur)
}
