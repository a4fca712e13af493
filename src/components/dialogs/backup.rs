//! Downloading a backup, and restoring one.

use bee_and_sunflower::{BACKUP_LIMIT, BackupError, Restored, Trouble};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    browser::files,
    components::{
        button::Button,
        parts::{alert, tag, text},
    },
    page::{Intent, Page},
};

pub fn backup(page: &Page, send: &Callback<Intent>) -> Html {
    let onchange = Callback::from({
        let send = send.clone();
        move |event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
            let restore = send.reform(move |text| {
                // Or choosing the same file again would be no change.
                input.set_value("");
                Intent::Restore(text)
            });
            files::read(&file, restore);
        }
    });
    let (class, message) = match page.restored {
        Some(Ok(restored)) => ("note", Some(success(restored))),
        Some(Err(error)) => ("error", Some(failure(error))),
        None => ("note", None),
    };
    html! {
        <section class="stack backup">
            { tag("h3", "", "Backup") }
            { tag("p", "quiet", "The record lives only in this browser. A backup keeps it safe, and carries it to another.") }
            <div class="actions">
                { Button::new("Download backup", Intent::Download).view(send) }
                <label class="button">
                    { text("Restore backup") }
                    <input class="unseen" type="file" accept=".json,application/json" {onchange} />
                </label>
            </div>
            { alert(class, message.as_deref(), page.refusals) }
        </section>
    }
}

fn success(restored: Restored) -> String {
    let results = match restored.results {
        0 => "The record already has every result in this backup.".into(),
        1 => "Restored 1 tournament.".into(),
        count => format!("Restored {count} tournaments."),
    };
    results
        + if restored.table {
            " Its players and board are now at the table."
        } else {
            " The table is as it was."
        }
}

fn failure(error: BackupError) -> String {
    let limit = format!("The file is too large: over {} MB", BACKUP_LIMIT >> 20);
    let cause = match error {
        BackupError::TooLarge => &limit,
        BackupError::Unreadable => "The file could not be read",
        BackupError::Foreign => "That file is not a Bee & Sunflower backup",
        BackupError::Damaged => "The backup is damaged: it is cut short, or holds something impossible",
        BackupError::Newer => "The backup is from a newer version of the game",
        BackupError::Store(Trouble::Full) => "This browser’s storage has no room for the backup",
        BackupError::Store(Trouble::Blocked) => {
            "This browser blocks storage, so it has no room for the backup"
        }
        BackupError::Store(Trouble::Newer) => "This browser’s save is from a newer version of the game",
    };
    format!("{cause}. Nothing was changed.")
}
