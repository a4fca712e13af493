use bee_and_sunflower::people::{DisplayName, Person};
use yew::prelude::*;

use crate::{
    components::{button::Button, dialogs::Modal, text::Text},
    page::{
        message::say,
        view::{Icon, Tone},
    },
};

#[derive(PartialEq, Properties)]
pub struct WalkoverDialogProps {
    pub pair: [(Person, DisplayName); 2],
    pub on_leave: Callback<Person>,
    pub on_close: Callback<()>,
}

/// Asks which of a pair has left. The safe answer lies on the side where `Walkover` is.
#[component]
pub fn WalkoverDialog(WalkoverDialogProps { pair, on_leave, on_close }: &WalkoverDialogProps) -> Html {
    html! {
        <Modal title={say("cup.walkover")} on_close={on_close.clone()}>
            <p><Text of={say("cup.walkover-how")} /></p>
            <div class="leavers">
                for (person, called) in pair.clone() {
                    <Button
                        label={say("cup.has-left").with("name", called)}
                        icon={Icon::FLAG}
                        tone={Tone::Danger}
                        on_press={on_leave.reform(move |()| person)}
                    />
                }
                <Button label={say("button.keep-playing")} icon={Icon::PLAY} tone={Tone::Safe} on_press={on_close.clone()} />
            </div>
        </Modal>
    }
}
