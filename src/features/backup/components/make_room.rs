use yew::prelude::*;

use crate::{
    components::{button::Button, text::Text},
    table::view::Tone,
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct MakeRoomProps {
    /// How many results would give up their moves.
    pub old_results: usize,
    pub on_forget: Callback<()>,
}

/// The way out of a full store. A dialog that opens with it in starts there.
#[component]
pub fn MakeRoom(&MakeRoomProps { old_results, ref on_forget }: &MakeRoomProps) -> Html {
    html! {
        <div class="make-room amending" tabindex="-1" autofocus=true>
            <h4><Text of={say("button.make-room")} /></h4>
            if old_results > 0 {
                <p><Text of={say("room.offer").count(old_results)} /></p>
                // Another offer is another button, so that a double press takes up only one.
                <Button key={old_results} label={say("room.forget")} tone={Tone::Danger} on_press={on_forget.clone()} />
            } else {
                <p><Text of={say("room.no-moves")} /></p>
            }
        </div>
    }
}
