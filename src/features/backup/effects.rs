//! Downloads a backup, reads and restores one, and makes room.

use std::rc::Rc;

use model::{
    changes::{
        Action, erasing,
        restore::{self, Choices},
    },
    save::{BACKUP_LIMIT, Backup, BackupError},
    settings::Settings,
};
use web_sys::File;
use yew::Callback;

use super::restoring::{BackupEffect, BackupIntent, BackupReport, Restoring, refusal};
use crate::{browser::files, reducer::Perform, table::Runtime, words::say};

impl Perform for Restoring {
    type Host = Runtime;

    fn perform(effect: BackupEffect, runtime: &Runtime, send: &Callback<BackupIntent>) {
        let report = |report| send.emit(BackupIntent::Report(report));
        match effect {
            BackupEffect::Download => report(download(runtime)),
            BackupEffect::Read(file) => match runtime.read(|session| Backup::read(&file, session)) {
                Ok(backup) => {
                    Self::perform(BackupEffect::Preview(Rc::new(backup), Choices::default()), runtime, send)
                }
                Err(cause) => report(BackupReport::Failed(refusal(&cause))),
            },
            BackupEffect::Preview(backup, choices) => {
                let summary = runtime.read(|session| restore::preview(session, &backup, &choices));
                send.emit(BackupIntent::Previewed(backup, summary));
            }
            BackupEffect::Restore(backup, choices) => {
                send.emit(BackupIntent::Restored(
                    runtime.write(|session| restore::restore(session, &backup, &choices)),
                ));
            }
            BackupEffect::ForgetMoves => {
                let count = runtime.read(|session| erasing::oldest_with_moves(session.data()).len());
                runtime.write(erasing::forget_moves);
                report(BackupReport::MadeRoom(count));
            }
            BackupEffect::Undo => {
                if runtime.write(restore::undo).is_ok() {
                    report(BackupReport::Done(vec![say("backup.undone")]));
                }
            }
        }
    }
}

fn download(runtime: &Runtime) -> BackupReport {
    let json = runtime.read(Backup::write);
    let Ok(file) = files::download(&json, "application/json", "bee-and-sunflower", "json") else {
        return BackupReport::Failed(say("backup.not-downloaded"));
    };
    let settings = runtime.read(|session| session.data().settings);
    _ = runtime.apply(Action::Configure(Settings { backed_up_at: Some(runtime.now()), ..settings }));
    BackupReport::Downloaded(say("backup.downloaded").with("file", file.as_str()))
}

/// A file that is too large is refused unread.
pub async fn read_file(file: &File) -> BackupIntent {
    if file.size() > BACKUP_LIMIT as f64 {
        return BackupIntent::Report(BackupReport::Failed(refusal(&BackupError::TooLarge)));
    }
    files::read(file).await.map_or_else(
        || BackupIntent::Report(BackupReport::Failed(say("backup.unreadable"))),
        BackupIntent::Chosen,
    )
}
