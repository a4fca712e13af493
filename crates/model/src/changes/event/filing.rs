//! Keeping the record in step with an event.
//!
//! Only what a step changed is written. So a result that was removed from the record stays removed,
//! and the event never looks at the record.

use std::collections::{BTreeMap, BTreeSet};

use rules::BySeat;

use crate::{
    event::{Event, EventKind, Pairing, Verdict},
    games::Game,
    id::Id,
    people::{Person, Player},
    record::{TournamentResult, Trophy},
    save::Transaction,
    tournament::{Moves, Phase, Tournament},
};

pub(super) fn update(tx: &mut Transaction, game: Id, trophy: Id, before: &Event, after: &mut Event) {
    let old = BTreeMap::from_iter(before.pairings().into_iter().map(|pairing| (pairing.id, pairing)));
    for pairing in after.pairings().iter().filter(|&pairing| old.get(&pairing.id) != Some(pairing)) {
        if let Some(id) = old.get(&pairing.id).and_then(|old| result_id(game, old)) {
            if let Some(board) = tx.read::<Moves>(id).and_then(|moves| moves.replay()) {
                after.keep_overruled(pairing.id, board);
            }
            tx.withdraw(id);
        }
        let Some(result) = entered(tx, game, after, pairing) else { continue };
        // A page that died during a step may have filed a result that the event never got.
        if tx.data().record.result(result.id).is_some() {
            tx.withdraw(result.id);
        }
        let is_as_played = |board: &&Tournament| board.phase() == Phase::Champion(result.champion());
        tx.file(result, after.overruled(pairing.id).filter(is_as_played));
    }

    if cup_winner(after) != cup_winner(before) {
        tx.unlist(&[trophy].into());
        match cup_winner(after) {
            Some(winner) => tx.put(trophy, Trophy { id: trophy, at: tx.platform.now(), winner }),
            None => tx.delete::<Trophy>(trophy),
        }
    }
}

fn cup_winner(event: &Event) -> Option<Person> {
    event.winners().first().filter(|_| event.kind() == EventKind::Cup).map(|&winner| event.person(winner))
}

/// The board files the result of a match that was played on it.
fn entered(tx: &Transaction, game: Id, event: &Event, pairing: &Pairing) -> Option<TournamentResult> {
    let Some(Verdict::Entered(winner)) = pairing.verdict else { return None };
    Some(TournamentResult {
        id: pairing.id.within(game),
        game: None,
        at: tx.platform.now(),
        order: None,
        rules: event.terms().rules,
        players: pairing.pair()?.map(|entrant| Player::Person(event.person(entrant))),
        score: BySeat::new(|seat| u8::from(seat == winner)),
        is_entered: true,
    })
}

/// All that an event has given the record: the id of each result and of a cup's trophy, with who won it.
pub(in crate::changes) fn filed(game: &Game, event: &Event) -> BTreeSet<(Id, Person)> {
    let of_pairing =
        |pairing: &Pairing| Some((result_id(game.id, pairing)?, event.person(pairing.winner()?)));
    let trophy = game.mode.event().map(|seated| seated.trophy).zip(cup_winner(event));
    event.pairings().iter().filter_map(of_pairing).chain(trophy).collect()
}

/// The id of the result that a pairing has given the record.
pub(in crate::changes) fn result_id(game: Id, pairing: &Pairing) -> Option<Id> {
    match pairing.verdict? {
        Verdict::Entered(_) => Some(pairing.id.within(game)),
        Verdict::Played { result, .. } => result,
        Verdict::Draw | Verdict::Walkover(_) => None,
    }
}
