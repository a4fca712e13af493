//! Adding a backup to what is here.
//!
//! A restore is a union of facts, saved as one entry. So it gives the same in any order and any number
//! of times, it happens whole or not at all, and [`undo`] has only that entry to drop. Its preview is the
//! difference between what is derived with it and without.

mod namesakes;
mod removals;
mod summary;
mod undo;

pub use namesakes::Namesake;
pub use summary::Summary;
pub use undo::undo;

use super::erasing::without_moves;
use crate::{
    data::AppData,
    facts::{Fact, Here, Restored, Shown, Statement, Subject},
    id::Id,
    people::Person,
    save::{Backup, SaveError, Session, Transaction},
    settings::Settings,
};

/// What the player has said in the preview.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    /// The [`Namesake`]s who are not the person here.
    pub apart: Vec<Person>,
    /// What shows here stays in sight, and what was removed here stays removed, whatever the backup says.
    pub keeps_as_here: bool,
}

/// What [`restore`] would change.
pub fn preview(session: &Session, backup: &Backup, choices: &Choices) -> Summary {
    unite(&mut session.draft(), backup, choices)
}

/// Restores a backup, and says what has changed.
///
/// # Errors
/// If it cannot be saved. It has then changed nothing.
pub fn restore(session: &mut Session, backup: &Backup, choices: &Choices) -> Result<Summary, SaveError> {
    session.sync(&[]);
    match save(session, backup, choices) {
        Err(SaveError::Full) => save(session, &without_forgotten_moves(backup, session.data()), choices),
        outcome => outcome,
    }
}

/// Moves that were given up here to make room come back only if they fit.
fn without_forgotten_moves(backup: &Backup, here: &AppData) -> Backup {
    let is_forgotten =
        |fact: &Fact| here.facts.get(fact.subject()).is_some_and(|ours| ours.stamp == fact.stamp);
    let facts = Vec::from_iter(
        backup.facts.all().map(|fact| if is_forgotten(fact) { without_moves(fact) } else { fact.clone() }),
    );
    Backup { facts: facts.iter().collect() }
}

fn save(session: &mut Session, backup: &Backup, choices: &Choices) -> Result<Summary, SaveError> {
    let mut tx = session.draft();
    let summary = unite(&mut tx, backup, choices);
    if summary.is_empty() {
        return Ok(summary);
    }
    tx.state(Statement::Restored(Some(Restored {
        at: tx.platform.now(),
        results: summary.results + summary.results_back,
    })));
    let (data, mut facts, _) = tx.finish();
    facts.rotate_right(1);
    session.save_restore(data, facts)?;
    Ok(summary)
}

fn unite(tx: &mut Transaction, backup: &Backup, choices: &Choices) -> Summary {
    let ours = tx.data().clone();
    let theirs = AppData::new(backup.facts.clone(), tx.platform);
    let is_united = |subject: Subject| subject.is_shared() && !matches!(subject, Subject::Clear(_));
    tx.adopt(backup.facts.all().filter(|fact| is_united(fact.subject())).cloned().collect());

    removals::unite_clears(tx, &ours, &theirs, choices.keeps_as_here);
    if choices.keeps_as_here {
        removals::keep_as_here(tx, &ours);
    }
    let namesakes = namesakes::join(tx, &ours, &theirs, &choices.apart);
    let takes_board = tx.has_facts() && take_board(tx, &ours, &theirs);
    namesakes::reseat(tx);
    let settings = united_settings(ours.settings, theirs.settings);
    if settings != ours.settings {
        tx.state(Statement::Settings(settings));
    }
    let mut summary = Summary::between(&ours, tx.data());
    summary.has_facts = tx.has_facts();
    summary.namesakes = namesakes;
    summary.takes_board = takes_board;
    summary
}

/// The backup's game takes a board on which nothing has been played, if it is under way or this browser is new.
fn take_board(tx: &mut Transaction, ours: &AppData, theirs: &AppData) -> bool {
    let is_new_browser = ours.record.results().next().is_none() && ours.set_aside().next().is_none();
    if !ours.game.is_free() || !(theirs.game.is_under_way() || is_new_browser) {
        return false;
    }
    // Two devices must not begin two games under one id.
    let mut here = Here::clone(&theirs.here);
    here.blank.id = Id::new(tx.platform);
    if here.shown == Shown::Game(theirs.here.blank.id) {
        here.shown = Shown::Game(here.blank.id);
    }
    tx.state(Statement::Here(Box::new(here)));
    !tx.data().game.is_free()
}

/// Choices that were made here stand.
fn united_settings(ours: Settings, theirs: Settings) -> Settings {
    let Settings { language, guided, backed_up_at, has_asked_to_keep, .. } = ours;
    if ours != (Settings { language, guided, backed_up_at, has_asked_to_keep, ..Settings::default() }) {
        return ours;
    }
    Settings {
        language: language.or(theirs.language),
        guided: guided || theirs.guided,
        backed_up_at,
        has_asked_to_keep,
        ..theirs
    }
}
