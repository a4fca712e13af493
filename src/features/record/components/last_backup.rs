use yew::{platform::spawn_local, prelude::*};

use crate::{browser::storage, components::text::Text, hooks::use_words, words::say};

#[derive(PartialEq, Properties)]
pub struct LastBackupProps {
    pub at: Option<u64>,
}

/// Says when the last backup was made, unless the browser has promised to keep the store.
#[component]
pub fn LastBackup(&LastBackupProps { at }: &LastBackupProps) -> Html {
    let (words, is_kept) = (use_words(), use_state(|| false));
    let setter = is_kept.setter();
    use_effect_with((), |()| spawn_local(async move { setter.set(storage::is_kept().await) }));
    let message = at.map_or(say("record.no-backup"), |at| {
        say("record.last-backup").with("date", words.date(at).as_str())
    });
    html! {
        if !*is_kept {
            <p class="quiet last-backup"><Text of={message} /></p>
        }
    }
}
