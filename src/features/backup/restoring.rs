//! Taking a backup, and restoring one: the file is read, its changes are shown, and then they are made.

use std::rc::Rc;

use model::{
    changes::restore::{Choices, Summary},
    people::Person,
    save::{BACKUP_LIMIT, Backup, BackupError, SaveError},
    tournament::{MOVE_LIMIT, ROUND_LIMIT},
};

use super::changes;
use crate::{
    reducer::Reducer,
    words::{Message, say},
};

#[derive(Clone, Default)]
pub struct Restoring {
    pub pending: Option<PendingRestore>,
    /// `Undo restore` has been pressed once.
    pub asks_to_undo: bool,
    pub report: Option<BackupReport>,
    /// Counts reports, so that the same one twice is announced twice.
    pub reports: u32,
}

/// A valid file that waits for `Restore`.
#[derive(Clone)]
pub struct PendingRestore {
    backup: Rc<Backup>,
    pub summary: Summary,
    pub choices: Choices,
}

#[derive(Clone, Debug, PartialEq)]
pub enum BackupReport {
    Downloaded(Message),
    Done(Vec<Message>),
    Failed(Message),
    /// The backup did not fit.
    NoRoom,
    /// The moves of so many results were given up.
    MadeRoom(usize),
}

pub enum BackupIntent {
    Download,
    /// A file's bytes.
    Chosen(Vec<u8>),
    /// The stored data has changed, so the preview has to be made again.
    DataChanged,
    ToggleNamesake(Person),
    ToggleKeepAsHere,
    Cancel,
    Confirm,
    AskToUndo(bool),
    Undo,
    ForgetMoves,
    Previewed(Rc<Backup>, Summary),
    Restored(Result<Summary, SaveError>),
    Report(BackupReport),
}

pub enum BackupEffect {
    Download,
    Read(Vec<u8>),
    Preview(Rc<Backup>, Choices),
    Restore(Rc<Backup>, Choices),
    Undo,
    ForgetMoves,
}

impl Reducer for Restoring {
    type Intent = BackupIntent;
    type Effect = BackupEffect;

    fn reduce(&mut self, intent: BackupIntent) -> Vec<BackupEffect> {
        let preview = |pending: &PendingRestore| {
            vec![BackupEffect::Preview(pending.backup.clone(), pending.choices.clone())]
        };
        match (intent, &mut self.pending) {
            (BackupIntent::Download, _) => return vec![BackupEffect::Download],
            (BackupIntent::Chosen(file), _) => {
                self.pending = None;
                self.report = None;
                return vec![BackupEffect::Read(file)];
            }
            (BackupIntent::DataChanged, Some(pending)) => return preview(pending),
            (BackupIntent::ToggleNamesake(person), Some(pending)) => {
                match pending.choices.apart.iter().position(|&each| each == person) {
                    Some(place) => _ = pending.choices.apart.remove(place),
                    None => pending.choices.apart.push(person),
                }
                return preview(pending);
            }
            (BackupIntent::ToggleKeepAsHere, Some(pending)) => {
                pending.choices.keeps_as_here = !pending.choices.keeps_as_here;
                return preview(pending);
            }
            (BackupIntent::Cancel, _) => {
                self.pending = None;
                self.report = None;
            }
            (BackupIntent::Confirm, Some(pending)) => {
                return vec![BackupEffect::Restore(pending.backup.clone(), pending.choices.clone())];
            }
            (BackupIntent::AskToUndo(asks), _) => self.asks_to_undo = asks,
            (BackupIntent::Undo, _) => return vec![BackupEffect::Undo],
            (BackupIntent::ForgetMoves, _) => return vec![BackupEffect::ForgetMoves],
            (BackupIntent::Previewed(_, summary), Some(pending)) => pending.summary = summary,
            (BackupIntent::Previewed(backup, summary), None) => {
                self.pending = Some(PendingRestore { backup, summary, choices: Choices::default() })
            }
            (BackupIntent::Restored(result), _) => self.report(match result {
                Ok(summary) => BackupReport::Done(changes::outcome(&summary)),
                Err(SaveError::Full) => BackupReport::NoRoom,
                Err(SaveError::Blocked) => BackupReport::Failed(say("backup.blocked")),
                Err(SaveError::Newer) => BackupReport::Failed(say("backup.newer-save")),
            }),
            (BackupIntent::Report(report), _) => self.report(report),
            (
                BackupIntent::DataChanged
                | BackupIntent::ToggleNamesake(_)
                | BackupIntent::ToggleKeepAsHere
                | BackupIntent::Confirm,
                None,
            ) => {}
        }
        Vec::new()
    }
}

impl Restoring {
    fn report(&mut self, report: BackupReport) {
        // The preview stays open while the player downloads a copy, or makes room, before restoring.
        if matches!(report, BackupReport::Done(_) | BackupReport::Failed(_)) {
            self.pending = None;
        }
        self.asks_to_undo = false;
        self.report = Some(report);
        self.reports += 1;
    }
}

pub fn refusal(cause: &BackupError) -> Message {
    match cause {
        BackupError::TooLarge => say("backup.too-large").with("limit", BACKUP_LIMIT >> 20),
        BackupError::NotUtf8 => say("backup.other-encoding"),
        BackupError::Newer => say("backup.newer"),
        BackupError::Malformed { line, column } => {
            say("backup.malformed").with("line", *line).with("column", *column)
        }
        BackupError::Impossible(field) => say("backup.impossible").with("field", field.as_str()),
        BackupError::TooLong => say("backup.too-long").with("rounds", ROUND_LIMIT).with("moves", MOVE_LIMIT),
        BackupError::Foreign => say("backup.foreign"),
    }
}
