//! Which rounds make up each copy of a league.
//!
//! Each round names the one before it, so the rounds of all devices form a tree. Where it branches, every
//! branch that has been played is a copy. Of branches that nobody has played, only the latest counts.

use rules::QuickMap;

use super::EventFacts;
use crate::{
    event::LEAGUE_ROUND_LIMIT,
    facts::{EventFact, EventSubject, PairedRound, Stamp, StoredVerdict},
    id::{Id, QuickSet},
};

/// A round, with its id and its stamp.
pub(super) type TreeRound<'a> = (Id, Stamp, &'a PairedRound);

struct RoundTree<'a> {
    facts: &'a EventFacts,
    /// The rounds that were paired after each, in the order of their ids.
    after: QuickMap<Id, Vec<TreeRound<'a>>>,
    /// Those in which, or after which, something was played.
    played: QuickSet<Id>,
    copies: Vec<(Id, Vec<TreeRound<'a>>)>,
}

/// Each copy's id as a game, and its rounds.
pub(super) fn copies(facts: &EventFacts) -> Vec<(Id, Vec<TreeRound<'_>>)> {
    let mut tree =
        RoundTree { facts, after: QuickMap::default(), played: QuickSet::default(), copies: Vec::new() };
    let mut before = QuickMap::default();
    let mut played = Vec::new();
    for (stamp, fact) in facts.all() {
        match fact {
            EventFact::Round(round) => {
                let id = round.id();
                before.insert(id, round.after);
                let siblings = tree.after.entry(round.after).or_default();
                siblings.insert(siblings.partition_point(|sibling| sibling.0 < id), (id, stamp, round));
            }
            EventFact::Verdict(StoredVerdict { round, is: Some(_), .. })
            | EventFact::Board(_, Some((round, ..))) => played.push(*round),
            _ => {}
        }
    }
    while let Some(round) = played.pop() {
        if tree.played.insert(round) {
            played.extend(before.get(&round));
        }
    }
    tree.follow(facts.id, Vec::new());
    tree.copies
}

impl<'a> RoundTree<'a> {
    /// Finds every copy that begins with these rounds. The first has this id.
    fn follow(&mut self, id: Id, rounds: Vec<TreeRound<'a>>) {
        let latest = rounds.last().map_or(self.facts.id, |round| round.0);
        let next = if rounds.len() < LEAGUE_ROUND_LIMIT { self.take_next(latest) } else { Vec::new() };
        for (place, &round) in next.iter().enumerate() {
            self.follow(if place == 0 { id } else { round.0 }, [&rounds[..], &[round]].concat());
        }
        if next.is_empty() && !rounds.is_empty() {
            self.copies.push((id, rounds));
        }
    }

    fn take_next(&mut self, round: Id) -> Vec<TreeRound<'a>> {
        let mut next = self.after.remove(&round).unwrap_or_default();
        if next.iter().any(|each| self.played.contains(&each.0)) {
            next.retain(|each| self.played.contains(&each.0));
            return next;
        }
        // Ending a league drops a last round that nobody played, and carrying on does not bring it back.
        match self.facts.get(EventSubject::Over(round)) {
            Some((_, EventFact::Over(_, true))) => next.clear(),
            Some((reopened, _)) => next.retain(|each| each.1 > reopened),
            None => {}
        }
        Vec::from_iter(next.into_iter().max_by_key(|each| each.1))
    }
}
