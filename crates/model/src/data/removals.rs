//! What is out of sight, and can be brought back.

use rules::QuickMap;

use super::AppData;
use crate::{
    facts::{Clear, EventFact, Facts, Hidden, Stamp, Statement, Subject, Topic},
    id::Id,
    record::{Removal, Removed, TournamentResult},
    sorting::CompactSort,
};

/// How a game was ended, unless it has been brought back, or played on elsewhere since.
pub(super) fn ending(data: &AppData, game: Id) -> Option<Hidden> {
    let fact = data.facts.get(Subject::Ended(game))?;
    let Statement::Ended(_, hidden @ (Hidden::Since(_) | Hidden::ForGood)) = fact.says else { return None };
    let played = match data.facts.game(game) {
        Some((_, stored)) if stored.score.is_some() => return None,
        Some((stamp, _)) => stamp,
        // A friend's game has no other copy, and its log goes on after its end, to say farewell.
        None => data.event(game).map_or(0, |copy| copy.stamp),
    };
    if fact.stamp > played { Some(hidden) } else { None }
}

/// The latest stamp of everything that a clear can name: results, trophies and events.
pub(crate) fn versions(facts: &Facts) -> QuickMap<Id, Stamp> {
    let mut versions: QuickMap<Id, Stamp> = QuickMap::default();
    let mut note = |id: Id, stamp: Stamp| {
        let latest = versions.entry(id).or_default();
        *latest = stamp.max(*latest);
    };
    for fact in facts.all() {
        match &fact.says {
            Statement::Game(game) => note(game.id, fact.stamp),
            Statement::Trophy(trophy) => note(trophy.id, fact.stamp),
            Statement::Event(id, EventFact::Verdict(verdict)) => {
                note(verdict.of.within(*id), fact.stamp);
                note(*id, fact.stamp);
            }
            Statement::Event(id, EventFact::Opening(_) | EventFact::Over(..) | EventFact::Walkover(..)) => {
                note(*id, fact.stamp)
            }
            _ => {}
        }
    }
    versions
}

/// Each clear that hides something, with its stamp and only the ids that it still hides.
pub(crate) fn cleared(facts: &Facts) -> Vec<(Stamp, Clear)> {
    let mut clears = Vec::new();
    for fact in facts.group(Topic::Record).values() {
        if let Statement::Clear(clear) = &fact.says
            && !clear.ids.is_empty()
        {
            clears.push((fact.stamp, clear.clone()));
        }
    }
    if clears.is_empty() {
        return clears;
    }
    let versions = versions(facts);
    for (stamp, clear) in &mut clears {
        clear.ids.retain(|id| versions.get(id).is_some_and(|version| version < stamp));
    }
    clears.retain(|(_, clear)| !clear.ids.is_empty());
    clears
}

/// The latest first.
pub(super) fn derive(data: &AppData, results: &QuickMap<Id, TournamentResult>) -> Vec<Removal> {
    let mut removals = Vec::new();
    let unfinished = data.unfinished_games();
    for fact in data.facts.group(Topic::Record).values() {
        let (id, at, of) = match fact.says {
            Statement::Ended(id, Hidden::Since(at)) if unfinished.contains(&id) && data.is_ended(id) => {
                (id, at, Removed::Game)
            }
            Statement::Removed(id, Hidden::Since(at))
                if results.get(&id).is_some_and(|result| result.order < fact.stamp) =>
            {
                (id, at, Removed::Result)
            }
            _ => continue,
        };
        removals.push((fact.stamp, Removal { id, at, of, ids: vec![id] }));
    }
    for (stamp, Clear { id, at, ids }) in cleared(&data.facts) {
        removals.push((stamp, Removal { id, at, of: Removed::Record, ids }));
    }
    removals.compact_sort_by_key(|(stamp, removal)| std::cmp::Reverse((removal.at, *stamp, removal.id)));
    removals.into_iter().map(|(_, removal)| removal).collect()
}
