use yew::prelude::*;

use crate::{
    components::text::Text, features::record::hooks::use_is_store_kept, hooks::use_words, words::say,
};

#[derive(PartialEq, Properties)]
pub struct LastBackupProps {
    pub at: Option<u64>,
}

/// Says when the last backup was made, unless the browser has promised to keep the store.
#[component]
pub fn LastBackup(&LastBackupProps { at }: &LastBackupProps) -> Html {
    let words = use_words();
    let is_kept = use_is_store_kept();
    let message = match at {
        Some(at) => say("record.last-backup").with("date", words.date(at).as_str()),
        None => say("record.no-backup"),
    };
    html! {
        if !is_kept {
            <p class="quiet last-backup"><Text of={message} /></p>
        }
    }
}
