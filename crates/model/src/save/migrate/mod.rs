//! Reading what formats 1 and 2 wrote: stores, and backups.

mod convert;
mod event;
mod formats;
mod friend;
mod old_store;
mod people;
mod rewrite;

pub(super) use old_store::is_old;
use people::Census;
pub(super) use rewrite::store;
use serde_json::Value;

use super::{Backup, BackupError, backup::typed};
use crate::platform::Platform;

/// An old backup, as today's.
pub(super) fn backup(tree: &Value, platform: &dyn Platform) -> Result<Backup, BackupError> {
    let old: formats::Backup = typed(tree)?;
    let impossible = |field: String| BackupError::Impossible(field);
    let (mut game, is_whole) =
        old.table.plain_game(platform.now()).ok_or(impossible("table.people".into()))?;
    if !is_whole {
        return Err(impossible("table.rounds".into()));
    }
    let cup = old
        .table
        .cup
        .as_ref()
        .map(|cup| event::convert(cup, &mut game).ok_or(impossible("table.cup".into())));
    let events = cup.transpose()?.map(|cup| (game.id, cup)).into_iter().collect();
    let mut census = Census::default();
    for (index, card) in old.people.iter().enumerate() {
        census.note_card(card.id.ok_or(impossible(format!("people[{index}].id")))?, card);
    }
    census.note_table(&old.table);
    for result in &old.results {
        result.players.0.iter().for_each(|named| census.note(named, result.version, result.at));
    }
    old.cups.iter().for_each(|cup| census.note(&cup.winner, 2, cup.at));
    old.settings
        .helper
        .and_then(|seat| old.table.people[seat].id.person())
        .inspect(|&person| census.give_helper(person));
    Ok(Backup {
        current: Some(game.id),
        games: vec![game],
        events,
        settings: old.settings.convert(),
        puzzles: old.puzzles.unwrap_or_default(),
        people: census.finish(platform).into_values().collect(),
        results: old.results.iter().map(formats::Result::convert).collect(),
        trophies: old.cups.iter().filter_map(formats::Trophy::convert).collect(),
        ..Backup::default()
    })
}
