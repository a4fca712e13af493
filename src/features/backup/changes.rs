//! What a restore changes, in words.

use model::{changes::restore::Summary, games::Game, record::Record};

use crate::{
    table::view::narration,
    words::{Message, say},
};

/// A line for each thing that a restore will change. `record` is the one that it is added to.
pub fn preview(summary: &Summary, record: &Record) -> Vec<Message> {
    // With no `..`, so that a new field cannot go unsaid.
    let &Summary {
        results,
        won_twice,
        corrected,
        taken_back,
        results_hidden,
        results_back,
        ref ended,
        ref games_back,
        removed,
        trophies,
        puzzles,
        games,
        finished_events,
        ref advanced,
        ref parted,
        ref renames,
        ref helpers,
        joins,
        separations,
        ref namesakes,
        settings,
        takes_board,
        has_facts,
    } = summary;
    if !has_facts {
        return vec![say("backup.nothing-new")];
    }
    let named = |key: &'static str, games: &[Game]| {
        Vec::from_iter(games.iter().map(|game| say(key).with("game", narration::game_title(game, record))))
    };

    let mut lines = Vec::new();
    lines.extend(counted("backup.adds-results", results));
    lines.extend(counted("backup.won-twice", won_twice));
    lines.extend(counted("backup.corrects", corrected));
    lines.extend(counted("backup.takes-back", taken_back));
    lines.extend(counted("backup.hides-results", results_hidden));
    lines.extend(counted("backup.returns-results", results_back));
    lines.extend(counted("backup.adds-events", finished_events));
    lines.extend(counted("backup.adds-cups", trophies));
    lines.extend(counted("backup.adds-games", games));
    lines.extend(named("backup.advances", advanced));
    lines.extend(named("backup.parts", parted));
    lines.extend(named("backup.ends", ended));
    lines.extend(named("backup.returns-game", games_back));
    lines.extend(counted("backup.adds-removed", removed));
    lines.extend(counted("backup.adds-puzzles", puzzles));
    for (old, new) in renames.iter().cloned() {
        lines.push(say("backup.renames").with("old", old).with("new", new));
    }
    for (name, has_helper) in helpers.iter().cloned() {
        lines.push(say(if has_helper { "backup.helper-on" } else { "backup.helper-off" }).with("name", name));
    }
    lines.extend(counted("backup.joins", joins));
    lines.extend(counted("backup.separates", separations));
    if settings {
        lines.push(say("backup.takes-settings"));
    }
    if takes_board {
        lines.push(say("backup.takes-table"));
    }
    // The namesakes have a list of their own.
    if lines.is_empty() && namesakes.is_empty() {
        lines.push(say("backup.only-details"));
    }
    lines
}

/// What to say once it is done.
pub fn outcome(summary: &Summary) -> Vec<Message> {
    let otherwise = if summary.is_empty() { "backup.nothing-new" } else { "backup.restored" };
    let first = counted("backup.restored-results", summary.results).unwrap_or(say(otherwise));
    [first].into_iter().chain(counted("backup.won-twice", summary.won_twice)).collect()
}

fn counted(key: &'static str, count: usize) -> Option<Message> {
    (count > 0).then(|| say(key).count(count))
}
