//! The backup's games, which are added beside those here.

use super::{Restored, Summary};
use crate::{
    games::{Game, Progress},
    save::{AppData, Backup, Transaction},
};

pub(super) fn add(
    tx: &mut Transaction,
    backup: &Backup,
    before: &AppData,
    summary: &mut Summary,
    done: &mut Restored,
) {
    let is_board_free = before.game.is_untouched() && !before.game.is_under_way();
    let is_new_browser = before.record.results().next().is_none() && before.set_aside().next().is_none();
    for theirs in &backup.games {
        let takes_board =
            backup.current == Some(theirs.id) && is_board_free && (theirs.is_under_way() || is_new_browser);
        // A champion's game has just been finished here, by its own result.
        let is_shown = takes_board && theirs.tournament.is_won();
        let id = if is_shown { Some(theirs.id) } else { tx.place_for(theirs) };
        // A league's draws and standings are not in the record.
        let is_ended_league =
            theirs.mode.event().is_some_and(|event| matches!(event.progress, Progress::LeagueEnded(_)));
        let Some(id) = id.filter(|_| takes_board || theirs.is_under_way() || is_ended_league) else {
            continue;
        };
        let game = Game { id, owes_result: false, ..theirs.clone() };
        summary.games += usize::from(game.is_under_way());
        done.games.push((id, game.played_at));
        if let Some(event) = backup.events.get(&theirs.id) {
            tx.put(id, event.clone());
        }
        if takes_board {
            summary.takes_board = true;
            tx.switch_to(game);
        } else {
            tx.put(id, game.clone());
            if is_ended_league {
                summary.adds_ended_league = true;
                tx.retire(&game);
            }
        }
    }
}
