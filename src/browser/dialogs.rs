//! Carries out the effects of `New game`, `Record` and the backup.

use std::rc::Rc;

use model::{
    changes::{
        Action,
        restore::{Restore, UndoRestore},
    },
    platform::Platform,
    save::{Session, Settings},
};
use yew::Callback;

use super::{
    files,
    platform::Browser,
    runtime::{Perform, Runtime},
};
use crate::page::{
    Intent,
    message::say,
    new_game::{DraftEffect, DraftIntent, ambiguous_names},
    record::{
        Browse, Correction,
        restoring::{BackupEffect, BackupIntent, Report, refusal},
    },
};

impl Perform<DraftIntent> for DraftEffect {
    fn perform(self, runtime: &Runtime, send: &Callback<DraftIntent>) {
        match self {
            Self::CheckNames(setup) => {
                let checked = runtime.read(|session| ambiguous_names(&setup, session.data(), &Browser));
                send.emit(DraftIntent::NamesChecked(checked));
            }
            Self::StartEvent(kind, rules, entrants) => {
                match super::event::start(runtime, kind, rules, &entrants) {
                    Ok(()) => runtime.send.emit(Intent::Started),
                    Err(why) => send.emit(DraftIntent::EventRefused(why)),
                }
            }
            Self::Start(setup) => match runtime.apply(Action::Start(setup)) {
                Ok(()) => runtime.send.emit(Intent::Started),
                Err(error) => send.emit(DraftIntent::Refused(error)),
            },
        }
    }
}

impl Perform<Browse> for Correction {
    fn perform(self, runtime: &Runtime, send: &Callback<Browse>) {
        send.emit(Browse::Corrected(match self {
            Self::Rename(person, name) => runtime.apply(Action::Rename(person, name)),
            Self::BringBack(removal) => runtime.apply(Action::BringBack(removal)),
            Self::Amend(amendment) => runtime.apply(amendment),
        }));
    }
}

impl Perform<BackupIntent> for BackupEffect {
    fn perform(self, runtime: &Runtime, send: &Callback<BackupIntent>) {
        let report = |report| send.emit(BackupIntent::Report(report));
        match self {
            Self::Download => report(download(runtime)),
            Self::Read(file) => match runtime.read(|session| session.read_backup(&file)) {
                Ok(backup) => Self::Preview(Rc::new(backup), Vec::new()).perform(runtime, send),
                Err(cause) => report(Report::Failed(refusal(&cause))),
            },
            Self::Preview(backup, apart) => {
                let summary =
                    runtime.read(|session| session.preview(Restore { backup: &backup, apart: &apart }));
                send.emit(BackupIntent::Previewed(backup, summary.unwrap_or_default()));
            }
            Self::Restore(backup, apart) => {
                let restore = Restore { backup: &backup, apart: &apart };
                send.emit(BackupIntent::Restored(runtime.write(|session| session.apply_whole(restore))));
            }
            Self::Undo => {
                if runtime.apply(UndoRestore).is_ok() {
                    report(Report::Done(vec![say("backup.undone")]));
                }
            }
        }
    }
}

fn download(runtime: &Runtime) -> Report {
    let Some(file) = files::download_backup(&runtime.read(Session::backup)) else {
        return Report::Failed(say("backup.not-downloaded"));
    };
    let settings = runtime.read(|session| session.data().settings);
    _ = runtime.apply(Action::Configure(Settings { backed_up_at: Some(Browser.now()), ..settings }));
    Report::Downloaded(say("backup.downloaded").with("file", file.as_str()))
}
