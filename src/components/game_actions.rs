use yew::prelude::*;

use super::{action_bar::ActionBar, control_button::ControlButton};
use crate::table::{
    Intent,
    view::{ActionBarView, Control},
};

#[derive(PartialEq, Properties)]
pub struct GameActionsProps {
    pub view: ActionBarView,
    /// A button to show in place of the view's `way_on`, such as an event's `Next match`.
    #[prop_or_default]
    pub way_on: Option<Html>,
    pub on_intent: Callback<Intent>,
}

/// The bar during a tournament.
#[component]
pub fn GameActions(GameActionsProps { view, way_on, on_intent }: &GameActionsProps) -> Html {
    let button = |control: &Option<Control>| {
        control.clone().map(|control| html! { <ControlButton {control} on_intent={on_intent.clone()} /> })
    };
    html! {
        <ActionBar
            narration={view.narration.clone()}
            message={view.message.clone()}
            serial={view.serial}
            way_back={button(&view.way_back)}
            way_on={way_on.clone().or_else(|| button(&view.way_on))}
            offer={button(&view.offer)}
        >
            for control in &view.controls {
                <>{ button(control) }</>
            }
        </ActionBar>
    }
}
