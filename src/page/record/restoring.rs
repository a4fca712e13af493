//! Taking a backup, and restoring one: the file is read, its changes are shown, and then they are made.

use std::rc::Rc;

use bee_and_sunflower::{
    game::{Namesake, Preview},
    save::{BACKUP_LIMIT, Backup, BadBackup, SaveError, Session},
    tournament::{MOVE_LIMIT, ROUND_LIMIT},
};

use crate::page::{
    Reducer,
    message::{Message, say},
};

#[derive(Clone, Default)]
pub struct Restoring {
    pub pending: Option<Pending>,
    pub report: Option<Report>,
    /// Counts reports, so that the same one twice is announced twice.
    pub reports: u32,
}

/// A sound file that waits for `Restore`.
#[derive(Clone)]
pub struct Pending {
    backup: Rc<Backup>,
    pub preview: Preview,
    /// The namesakes who are not the person here.
    pub apart: Vec<Namesake>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Report {
    Downloaded(Message),
    Restored(Vec<Message>),
    Failed(Message),
}

pub enum Step {
    /// A file's bytes.
    Chosen(Vec<u8>),
    Previewed(Rc<Backup>, Preview),
    /// What a restore would change may have changed too.
    GameChanged,
    ToggleNamesake(Namesake),
    Cancel,
    Confirm,
    Report(Report),
}

pub enum Job {
    Read(Vec<u8>),
    Preview(Rc<Backup>),
    Restore(Rc<Backup>, Vec<Namesake>),
}

impl Reducer for Restoring {
    type Intent = Step;
    type Effect = Job;

    fn reduce(&mut self, step: Step) -> Vec<Job> {
        match (step, &mut self.pending) {
            (Step::Chosen(file), _) => {
                (self.pending, self.report) = (None, None);
                return vec![Job::Read(file)];
            }
            (Step::Previewed(_, preview), Some(pending)) => pending.preview = preview,
            (Step::Previewed(backup, preview), None) => {
                self.pending = Some(Pending { backup, preview, apart: Vec::new() });
            }
            (Step::GameChanged, Some(pending)) => return vec![Job::Preview(pending.backup.clone())],
            (Step::ToggleNamesake(namesake), Some(Pending { apart, .. })) => {
                match apart.iter().position(|each| *each == namesake) {
                    Some(place) => _ = apart.remove(place),
                    None => apart.push(namesake),
                }
            }
            (Step::Confirm, Some(pending)) => {
                return vec![Job::Restore(pending.backup.clone(), pending.apart.clone())];
            }
            (Step::Cancel, _) => (self.pending, self.report) = (None, None),
            (Step::Report(report), _) => {
                // Saving a copy first is a fair answer to what a restore would change.
                self.pending.take_if(|_| !matches!(report, Report::Downloaded(_)));
                (self.report, self.reports) = (Some(report), self.reports + 1);
            }
            (Step::GameChanged | Step::ToggleNamesake(_) | Step::Confirm, None) => {}
        }
        Vec::new()
    }
}

impl Job {
    /// Does the work, and returns what came of it.
    pub fn run(self, session: &mut Session) -> Step {
        match self {
            Self::Read(file) => match session.read_backup(&file) {
                Ok(backup) => Self::Preview(Rc::new(backup)).run(session),
                Err(cause) => Step::Report(Report::Failed(refusal(&cause))),
            },
            Self::Preview(backup) => Step::Previewed(backup.clone(), session.preview(&backup)),
            Self::Restore(backup, apart) => {
                Step::Report(match session.restore_backup(&backup, |namesake| !apart.contains(namesake)) {
                    Ok(changed) => Report::Restored(outcome(&changed)),
                    Err(SaveError::Full) => Report::Failed(say("backup.no-room")),
                    Err(SaveError::Blocked) => Report::Failed(say("backup.blocked")),
                    Err(SaveError::Newer) => Report::Failed(say("backup.newer-save")),
                })
            }
        }
    }
}

fn counted(key: &'static str, count: usize) -> Option<Message> {
    (count > 0).then(|| say(key).count(count))
}

/// What a restore will change, a line for each kind of thing.
pub fn changes(preview: &Preview) -> Vec<Message> {
    if preview.is_empty() {
        return vec![say("backup.nothing-new")];
    }
    let mut lines = vec![counted("backup.adds-results", preview.results).unwrap_or(say("backup.no-results"))];
    lines.extend(counted("backup.won-twice", preview.won_twice));
    lines.extend(counted("backup.adds-cups", preview.cups));
    lines.extend(counted("backup.adds-puzzles", preview.puzzles));
    let renames = preview.renames.iter().cloned();
    lines.extend(renames.map(|(old, new)| say("backup.renames").with("old", old).with("new", new)));
    lines.extend(counted("backup.joins", preview.joins));
    lines.push(say(if preview.settings { "backup.takes-settings" } else { "backup.keeps-settings" }));
    lines.push(say(if preview.table { "backup.takes-table" } else { "backup.keeps-table" }));
    lines
}

fn outcome(changed: &Preview) -> Vec<Message> {
    let otherwise = say(if changed.is_empty() { "backup.nothing-new" } else { "backup.restored" });
    let first = counted("backup.restored-results", changed.results).unwrap_or(otherwise);
    [first].into_iter().chain(counted("backup.won-twice", changed.won_twice)).collect()
}

pub fn refusal(cause: &BadBackup) -> Message {
    match cause {
        BadBackup::TooLarge => say("backup.too-large").with("limit", BACKUP_LIMIT >> 20),
        BadBackup::NotUtf8 => say("backup.other-encoding"),
        BadBackup::Newer => say("backup.newer"),
        BadBackup::Malformed { line, column } => {
            say("backup.malformed").with("line", *line).with("column", *column)
        }
        BadBackup::Impossible(field) => say("backup.impossible").with("field", field.as_str()),
        BadBackup::TooLong => say("backup.too-long").with("rounds", ROUND_LIMIT).with("moves", MOVE_LIMIT),
        _ => say("backup.foreign"),
    }
}
