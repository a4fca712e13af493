use std::rc::Rc;

use model::{
    changes::restore::{Choices, Namesake, Summary},
    record::Record,
};
use yew::prelude::*;

use crate::{
    components::{
        button::Button,
        dialog::{Choice, Group},
        text::Text,
    },
    features::backup::{changes, hooks::use_preview_in_view, restoring::BackupIntent},
    table::view::{Icon, Tone},
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct RestorePreviewProps {
    pub summary: Summary,
    /// What the backup is added to.
    pub record: Rc<Record>,
    pub choices: Choices,
    pub send: Callback<BackupIntent>,
}

/// What a restore will change, and the question whether to go ahead.
#[component]
pub fn RestorePreview(RestorePreviewProps { summary, record, choices, send }: &RestorePreviewProps) -> Html {
    use_preview_in_view();
    html! {
        <div class="preview amending">
            <h4 tabindex="-1"><Text of={say("backup.preview")} /></h4>
            <ul>
                for line in changes::preview(summary, record) {
                    <li><Text of={line} /></li>
                }
            </ul>
            if summary.hides_or_brings_back() || choices.keeps_as_here {
                <Choice checked={choices.keeps_as_here} on_choose={send.reform(|()| BackupIntent::ToggleKeepAsHere)}>
                    <Text of={say("backup.keep-as-here")} />
                </Choice>
            }
            if !summary.namesakes.is_empty() {
                <Group legend={say("backup.namesakes")} layout="rows">
                    for &Namesake { person, ref name, wins_here, wins_there } in &summary.namesakes {
                        <Choice
                            checked={!choices.apart.contains(&person)}
                            on_choose={send.reform(move |()| BackupIntent::ToggleNamesake(person))}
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
                <Button label={say("button.cancel")} on_press={send.reform(|()| BackupIntent::Cancel)} />
                <Button label={say("backup.restore")} icon={Icon::TICK} tone={Tone::Primary} on_press={send.reform(|()| BackupIntent::Confirm)} />
            </div>
        </div>
    }
}
