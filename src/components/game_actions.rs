use yew::prelude::*;

use super::{action_bar::ActionBar, control_button::ControlButton, text::Text};
use crate::{
    table::{
        Intent,
        view::{ActionBarView, Control},
    },
    words::say,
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
    let wordmark = (view.is_welcome && view.message.is_empty())
        .then(|| html! { <Text class="wordmark" of={say("loading.title")} /> });
    let places = if view.is_welcome { 2 } else { 3 };
    html! {
        <ActionBar
            narration={view.narration.clone()}
            message={view.message.clone()}
            serial={view.serial}
            way_back={button(&view.way_back)}
            way_on={way_on.clone().or_else(|| button(&view.way_on)).or(wordmark)}
            offer={button(&view.offer)}
        >
            for (place, control) in view.controls.iter().take(places).enumerate() {
                <div>
                    if let (0, Some(note)) = (place, view.note.clone()) {
                        <Text class="note" of={note} />
                    } else {
                        { button(control) }
                    }
                </div>
            }
        </ActionBar>
    }
}
