use model::people::DisplayName;
use rules::Seat;
use yew::prelude::*;

use crate::{
    components::{
        dialog::{Choice, Group},
        text::Text,
    },
    hooks::use_scroll_into_view,
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct RenameOrNewcomerProps {
    pub seat: Seat,
    pub typed: DisplayName,
    /// Whom it was typed over.
    pub seated: DisplayName,
    pub renames: bool,
    pub on_choose: Callback<bool>,
}

/// The two things that a new name can mean, over someone who has played. It scrolls into view as it appears.
#[component]
pub fn RenameOrNewcomer(props: &RenameOrNewcomerProps) -> Html {
    let about = |key| say(key).with("name", props.typed.clone()).with("other", props.seated.clone());
    let group = ["bee-is", "sunflower-is"][props.seat as usize];
    let choices =
        [(true, "new-game.same", "new-game.is-renamed"), (false, "button.someone-else", "new-game.is-new")];
    let question = use_scroll_into_view(1);
    html! {
        <div ref={question}>
            <Group legend={say("new-game.who-is").with("name", props.typed.clone())} layout="chips name-meanings">
                for (renames, label, outcome) in choices {
                    <Choice {group} checked={renames == props.renames} on_choose={props.on_choose.reform(move |()| renames)}>
                        <Text of={say(label)} />
                        <Text class="quiet" of={about(outcome)} />
                    </Choice>
                }
            </Group>
        </div>
    }
}
