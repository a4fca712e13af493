//! Taking a backup, and restoring one: the file is read, its changes are shown, and then they are made.

use std::rc::Rc;

use model::{
    changes::restore::{Choices, Summary},
    people::Person,
    save::{BACKUP_LIMIT, Backup, BackupError, SaveError},
    tournament::{MOVE_LIMIT, ROUND_LIMIT},
};

use crate::{
    reducer::Reducer,
    words::{Message, say},
};

#[derive(Clone, Default)]
pub struct Restoring {
    pub pending: Option<PendingRestore>,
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
}

pub enum BackupIntent {
    Download,
    /// A file's bytes.
    Chosen(Vec<u8>),
    /// The stored data has changed, so the preview has to be made again.
    DataChanged,
    ToggleNamesake(Person),
    Cancel,
    Confirm,
    Undo,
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
            (BackupIntent::Cancel, _) => {
                self.pending = None;
                self.report = None;
            }
            (BackupIntent::Confirm, Some(pending)) => {
                return vec![BackupEffect::Restore(pending.backup.clone(), pending.choices.clone())];
            }
            (BackupIntent::Undo, _) => return vec![BackupEffect::Undo],
            (BackupIntent::Previewed(_, summary), Some(pending)) => pending.summary = summary,
            (BackupIntent::Previewed(backup, summary), None) => {
                self.pending = Some(PendingRestore { backup, summary, choices: Choices::default() })
            }
            (BackupIntent::Restored(result), _) => self.report(match result {
                Ok(summary) => BackupReport::Done(outcome(&summary)),
                Err(SaveError::Full) => BackupReport::Failed(say("backup.no-room")),
                Err(SaveError::Blocked) => BackupReport::Failed(say("backup.blocked")),
                Err(SaveError::Newer) => BackupReport::Failed(say("backup.newer-save")),
            }),
            (BackupIntent::Report(report), _) => self.report(report),
            (BackupIntent::DataChanged | BackupIntent::ToggleNamesake(_) | BackupIntent::Confirm, None) => {}
        }
        Vec::new()
    }
}

impl Restoring {
    fn report(&mut self, report: BackupReport) {
        // The preview stays open while the player downloads a copy before restoring.
        if !matches!(report, BackupReport::Downloaded(_)) {
            self.pending = None;
        }
        self.report = Some(report);
        self.reports += 1;
    }
}

fn counted(key: &'static str, count: usize) -> Option<Message> {
    (count > 0).then(|| say(key).count(count))
}

/// What a restore will change, a line for each kind of thing.
pub fn changes(summary: &Summary) -> Vec<Message> {
    if summary.is_empty() {
        return vec![say("backup.nothing-new")];
    }
    let mut lines = vec![counted("backup.adds-results", summary.results).unwrap_or(say("backup.no-results"))];
    lines.extend(counted("backup.won-twice", summary.won_twice));
    lines.extend(counted("backup.adds-cups", summary.trophies));
    lines.extend(counted("backup.adds-puzzles", summary.puzzles));
    lines.extend(counted("backup.adds-games", summary.games));
    lines.extend((!summary.advanced.is_empty()).then(|| say("backup.advances-events")));
    let renames = summary.renames.iter().cloned();
    lines.extend(renames.map(|(old, new)| say("backup.renames").with("old", old).with("new", new)));
    lines.extend(counted("backup.joins", summary.joins));
    lines.push(say(if summary.settings { "backup.takes-settings" } else { "backup.keeps-settings" }));
    lines.push(say(if summary.takes_board { "backup.takes-table" } else { "backup.keeps-table" }));
    lines
}

fn outcome(changed: &Summary) -> Vec<Message> {
    let otherwise = if changed.is_empty() { say("backup.nothing-new") } else { say("backup.restored") };
    let first = counted("backup.restored-results", changed.results).unwrap_or(otherwise);
    [first].into_iter().chain(counted("backup.won-twice", changed.won_twice)).collect()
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
