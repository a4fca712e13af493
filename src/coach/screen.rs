use rules::{Seat, Square};
use yew::prelude::*;

use super::CoachView;
use crate::{
    components::{
        action_bar::ActionBar, board::Board, button::Button, celebration::Celebration,
        turn_header::TurnHeader,
    },
    table::view::Control,
};

#[derive(PartialEq, Properties)]
pub struct CoachScreenProps<I: PartialEq> {
    pub view: CoachView<I>,
    pub on_intent: Callback<I>,
    pub on_pick: Callback<Square>,
    /// What stands between the header and the board.
    pub children: Html,
}

/// The header, board and bar of a screen whose intents are `I`.
#[component]
pub fn CoachScreen<I: Clone + PartialEq + 'static>(props: &CoachScreenProps<I>) -> Html {
    let CoachScreenProps { view, on_intent, on_pick, children } = props;
    let button = |Control { label, icon, tone, intent }: Control<I>| {
        let steps = ["review.previous", "review.next"].contains(&label.key().as_str());
        let on_press = intent.map(|intent| on_intent.reform(move |()| intent.clone()));
        let key = label.key();
        let class = if steps { "icon-only" } else { "" };
        html! { <Button key={key.as_str()} {label} {icon} {tone} {class} repeats={steps || key == "button.undo"} {on_press} /> }
    };
    html! {
        <>
            <TurnHeader headline={view.headline.clone()} />
            { children.clone() }
            <div class="stage"><Board scene={view.scene.clone()} on_pick={on_pick.clone()} /></div>
            <ActionBar
                narration={view.narration.clone()}
                message={view.message.clone()}
                serial={view.serial}
                offer={view.offer.clone().map(button)}
            >
                { for view.controls.iter().cloned().map(button) }
            </ActionBar>
            if view.headline.festive {
                <Celebration champion={Seat::Bee} />
            }
        </>
    }
}
