use model::changes::Action;
use yew::prelude::*;

use super::button::Button;
use crate::{
    browser::focus,
    table::{Intent, view::Control},
};

#[derive(PartialEq, Properties)]
pub struct ControlButtonProps {
    pub control: Control,
    pub on_intent: Callback<Intent>,
}

/// A button that sends its intent to the page. With nothing to do, it is not shown.
#[component]
pub fn ControlButton(ControlButtonProps { control, on_intent }: &ControlButtonProps) -> Html {
    use_effect(focus::rescue);
    let Control { label, icon, tone, intent } = control.clone();
    let repeats = intent == Some(Intent::Act(Action::Undo));
    let Some(intent) = intent else { return Html::default() };
    let on_press = on_intent.reform(move |()| intent.clone());
    // Keyed, so that the focus never stays on a button that has been given another job.
    html! { <Button key={label.key()} label={label.clone()} {icon} {tone} {repeats} {on_press} /> }
}
