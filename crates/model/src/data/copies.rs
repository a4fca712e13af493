//! Which copies of a game stand. One that another continues does not; two that went different ways both do.

use std::rc::Rc;

use rules::QuickMap;

use crate::{
    facts::{Facts, Stamp, StoredGame, UNDATED},
    id::{Id, QuickSet},
    record::TournamentResult,
};

#[derive(Debug, Default)]
pub(super) struct Copies {
    /// The standing copies that have a champion.
    pub results: Rc<Vec<TournamentResult>>,
    /// The standing copies that are under way.
    pub unfinished: Vec<Id>,
    continued: QuickSet<Id>,
}

impl Copies {
    pub fn of(facts: &Facts) -> Self {
        let mut copies = Self { continued: continued(facts), ..Self::default() };
        let mut results = Vec::new();
        for (stamp, game) in facts.games() {
            if copies.is_continued(game.id) {
                continue;
            }
            match game.result(stamp) {
                Some(result) => results.push(result),
                None if game.is_untouched => {}
                None => copies.unfinished.push(game.id),
            }
        }
        copies.results = Rc::new(results);
        copies
    }

    pub fn is_continued(&self, id: Id) -> bool {
        self.continued.contains(&id)
    }
}

fn continued(facts: &Facts) -> QuickSet<Id> {
    let mut continued = QuickSet::default();
    // An earlier format did not say which copy continues which, so there the moves have to show it.
    let mut migrated: QuickMap<Id, Vec<(Stamp, &StoredGame)>> = QuickMap::default();
    for (stamp, game) in facts.games() {
        for &(earlier, then) in &game.past {
            if is_unchanged_since(facts, earlier, then) {
                continued.insert(earlier);
            }
        }
        if game.device.is_none() && game.score.is_none() {
            migrated.entry(game.first_id()).or_default().push((stamp, game));
        }
    }
    for (_, later) in facts.games() {
        for &(stamp, earlier) in migrated.get(&later.first_id()).into_iter().flatten() {
            if has_gone_further(later, earlier, stamp == UNDATED) {
                continued.insert(earlier.id);
            }
        }
    }
    continued
}

fn is_unchanged_since(facts: &Facts, game: Id, stamp: Stamp) -> bool {
    facts.game(game).is_some_and(|(latest, _)| latest <= stamp)
}

fn has_gone_further(later: &StoredGame, earlier: &StoredGame, is_undated: bool) -> bool {
    // Formats 1 and 2, whose games are undated, kept no moves with a result.
    if later.score.is_some() && later.moves.is_none() {
        return is_undated;
    }
    if later.moves == earlier.moves {
        return later.device.is_some() || later.id > earlier.id;
    }
    match (later.tournament(), earlier.tournament()) {
        (Some(later), Some(earlier)) => later.continues(&earlier),
        _ => false,
    }
}
