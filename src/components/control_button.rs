use model::changes::Action;
use yew::prelude::*;

use super::button::Button;
use crate::{
    hooks::use_focus_rescue,
    table::{Intent, view::Control},
};

#[derive(PartialEq, Properties)]
pub struct ControlButtonProps {
    pub control: Control,
    pub on_intent: Callback<Intent>,
}

/// A button that sends its intent to the table.
#[component]
pub fn ControlButton(ControlButtonProps { control, on_intent }: &ControlButtonProps) -> Html {
    use_focus_rescue();
    let Control { label, icon, tone, intent } = control.clone();
    let repeats = intent == Some(Intent::Act(Action::Undo));
    let on_press = intent.map(|intent| on_intent.reform(move |()| intent.clone()));
    // Keyed by label, so that a button with a new purpose is a new element and does not inherit the focus.
    html! { <Button key={label.key()} label={label.clone()} {icon} {tone} {repeats} {on_press} /> }
}
