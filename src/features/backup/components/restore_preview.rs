use model::{
    changes::restore::{Namesake, Summary},
    people::Person,
};
use yew::prelude::*;

use crate::{
    components::{
        button::Button,
        dialog::{Choice, Group},
        text::Text,
    },
    features::backup::{hooks::use_preview_in_view, restoring::changes},
    table::view::{Icon, Tone},
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct RestorePreviewProps {
    pub summary: Summary,
    /// The namesakes who are not ticked.
    pub apart: Vec<Person>,
    pub on_toggle: Callback<Person>,
    pub on_cancel: Callback<()>,
    pub on_restore: Callback<()>,
}

/// What a restore will change, and the question whether to go ahead.
#[component]
pub fn RestorePreview(props: &RestorePreviewProps) -> Html {
    use_preview_in_view();
    html! {
        <div class="preview amending">
            <h4 tabindex="-1"><Text of={say("backup.preview")} /></h4>
            <ul>
                for line in changes(&props.summary) {
                    <li><Text of={line} /></li>
                }
            </ul>
            if !props.summary.namesakes.is_empty() {
                <Group legend={say("backup.namesakes")} layout="rows">
                    for &Namesake { person, ref name, wins_here, wins_there } in &props.summary.namesakes {
                        <Choice
                            checked={!props.apart.contains(&person)}
                            on_choose={props.on_toggle.reform(move |()| person)}
                        >
                            <span>
                                <Text of={say("backup.same-person").with("name", name.clone())} />
                                <Text class="quiet" of={say("backup.wins-each").with("here", wins_here).with("there", wins_there)} />
                            </span>
                        </Choice>
                    }
                </Group>
            }
            <div class="actions">
                <Button label={say("button.cancel")} on_press={props.on_cancel.clone()} />
                <Button label={say("backup.restore")} icon={Icon::TICK} tone={Tone::Primary} on_press={props.on_restore.clone()} />
            </div>
        </div>
    }
}
