use model::people::DisplayName;
use rules::Seat;
use yew::prelude::*;

use crate::{
    components::{
        dialog::{Choice, Group},
        text::Text,
    },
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

/// The two things that a new name can mean, over someone who has played.
#[component]
pub fn RenameOrNewcomer(props: &RenameOrNewcomerProps) -> Html {
    let about = |key| say(key).with("name", props.typed.clone()).with("other", props.seated.clone());
    let group = ["bee-is", "sunflower-is"][props.seat as usize];
    html! {
        <Group legend={about("new-game.who-is")} layout="rows">
            for (renames, key) in [(false, "new-game.is-new"), (true, "new-game.is-renamed")] {
                <Choice {group} checked={renames == props.renames} on_choose={props.on_choose.reform(move |()| renames)}>
                    <Text of={about(key)} />
                </Choice>
            }
        </Group>
    }
}
