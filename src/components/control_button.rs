use bee_and_sunflower::changes::Action;
use yew::prelude::*;

use super::button::Button;
use crate::page::{Intent, view::Control};

#[derive(PartialEq, Properties)]
pub struct ControlButtonProps {
    pub control: Control,
    pub on_intent: Callback<Intent>,
}

/// A button that sends its intent to the page.
#[component]
pub fn ControlButton(ControlButtonProps { control, on_intent }: &ControlButtonProps) -> Html {
    let Control { label, icon, tone, intent } = control.clone();
    let repeats = intent == Some(Intent::Act(Action::Undo));
    let on_press = intent.map(|intent| on_intent.reform(move |()| intent.clone()));
    // Keyed, so that the focus never stays on a button that has been given another job.
    html! { <Button key={label.key()} label={label.clone()} {icon} {tone} {repeats} {on_press} /> }
}
