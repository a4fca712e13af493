use yew::prelude::*;

use super::{action_bar::ActionBar, control_button::ControlButton, text::Text};
use crate::page::{
    Intent,
    view::{ActionBarView, Control},
};

#[derive(PartialEq, Properties)]
pub struct GameActionsProps {
    pub view: ActionBarView,
    pub on_intent: Callback<Intent>,
}

/// The bar during a tournament.
#[component]
pub fn GameActions(GameActionsProps { view, on_intent }: &GameActionsProps) -> Html {
    let button = |control: &Option<Control>| {
        control.clone().map(|control| html! { <ControlButton {control} on_intent={on_intent.clone()} /> })
    };
    html! {
        <ActionBar
            narration={view.narration.clone()}
            message={view.message.clone()}
            serial={view.serial}
            way_back={button(&view.way_back)}
            way_on={button(&view.way_on)}
            offer={button(&view.offer)}
        >
            for (place, control) in view.controls.iter().enumerate() {
                <div>
                    if let Some(note) = view.note.clone().filter(|_| place == 0) {
                        <Text class="note" of={note} />
                    } else {
                        { button(control) }
                    }
                </div>
            }
        </ActionBar>
    }
}
