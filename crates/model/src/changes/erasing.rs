//! Clearing for good, and giving up old moves. Both shorten entries where they are, so neither needs room.

use std::rc::Rc;

use super::naming::{cleared_ids, people_in_results};
use crate::{
    data::AppData,
    facts::{EventFact, Fact, Here, Hidden, Shown, Statement, StoredGame, StoredVerdict, Subject},
    id::{Id, QuickSet},
    people::Person,
    record::Removed,
    save::{Change, Session, Transaction},
    sorting::CompactSort,
};

/// Erases all that could be brought back, all damaged text, and the name of everyone whom nothing else
/// mentions.
///
/// That takes many writes. They come in an order in which nothing that was hidden shows again, and the
/// next start does the rest if the page dies.
pub fn clear_for_good(session: &mut Session) {
    session.sync(&[]);
    session.set_erasing(true);
    let Ok(()) = session.apply(Reseat);
    let Ok(()) = session.apply(EndClearedEvents);
    session.erase_damaged_text();
    erase_outdated(session);
    erase_removed(session);
    erase_leftovers(session);
    session.set_erasing(false);
}

/// Someone whose whole past is erased keeps their seat as a new person of the same name. So an older
/// backup gives that past to whoever had it, and not to whoever has typed over their name since.
struct Reseat;

impl Change for Reseat {
    type Output = ();
    type Error = std::convert::Infallible;

    fn apply(self, tx: &mut Transaction) -> Result<(), Self::Error> {
        let data = tx.data().clone();
        let (cleared, staying) = (cleared_ids(&data), mentioned(&data));
        let mut here = Here::clone(&data.here);
        let mut facts = Vec::new();
        for old in people_in_results(&data, |id| cleared.contains(&id)) {
            let is_old = |person| data.record.people().resolve(person) == old;
            if here.seated().any(is_old)
                && !staying.contains(&old)
                && let Some(profile) = data.record.people().get(old)
            {
                let new = Person(Id::new(tx.platform));
                here.replace_people(&|person| if is_old(person) { new } else { person });
                facts.push(Statement::Name(new, profile.name.clone()));
                facts.extend(profile.has_helper.then_some(Statement::Helper(new, true)));
            }
        }
        if !facts.is_empty() {
            facts.push(Statement::Here(Box::new(here)));
            tx.state_all(facts);
        }
        Ok(())
    }
}

/// A cleared event has to stay if one of its results shows. Ending it keeps it hidden once the clear has gone.
struct EndClearedEvents;

impl Change for EndClearedEvents {
    type Output = ();
    type Error = std::convert::Infallible;

    fn apply(self, tx: &mut Transaction) -> Result<(), Self::Error> {
        let data = tx.data().clone();
        let cleared = data.events().filter(|copy| {
            copy.event.is_over() && data.record.is_removed(copy.first_id) && !data.is_ended(copy.id)
        });
        tx.state_all(cleared.map(|copy| Statement::Ended(copy.id, Hidden::ForGood)).collect());
        Ok(())
    }
}

/// Everyone in a result, a game or an event that shows.
fn mentioned(data: &AppData) -> QuickSet<Person> {
    let mut people = people_in_results(data, |id| !data.record.is_removed(id));
    for (id, in_game) in data.unfinished_games().into_iter().zip(data.people_by_game()) {
        if !data.is_ended(id) {
            people.extend(in_game);
        }
    }
    for copy in data.finished_events() {
        people.extend(copy.event.people().into_iter().map(|person| data.record.people().resolve(person)));
    }
    people
}

/// Superseded facts and continued copies go first, or they would stand again once the rest had gone.
/// With them goes the way back from a restore.
fn erase_outdated(session: &mut Session) {
    let data = session.data().clone();
    session.rewrite(&|fact| {
        let is_standing = data.facts.get(fact.subject()) == Some(fact) && fact.subject() != Subject::Restored;
        is_standing.then(|| fact.clone())
    });
    let copies = QuickSet::from_iter(data.outdated_copies().into_iter().map(Subject::Game));
    session.rewrite(&|fact| (!copies.contains(&fact.subject())).then(|| fact.clone()));
}

fn erase_removed(session: &mut Session) {
    let data = session.data().clone();
    let is_gone = |id: Id| data.record.is_removed(id) || data.is_ended(id);
    let friend_games = data.friend_games();
    let has_clear = data.record.removals().iter().any(|removal| removal.of == Removed::Record);
    let keeps_entrants = !has_clear || data.event(data.game.id).is_some_and(|copy| !copy.event.is_over());

    // An event stays for as long as the record has one of its results.
    let (mut hidden_events, mut events) = (QuickSet::default(), QuickSet::default());
    for family in data.event_families() {
        if !family.copies.iter().all(|copy| data.is_ended(copy.id)) {
            continue;
        }
        hidden_events.extend(family.copies.iter().map(|copy| copy.first_id));
        if family.awards.results.iter().all(|result| is_gone(result.id)) {
            events.extend(family.copies.iter().map(|copy| copy.first_id));
        }
    }
    session.rewrite(&|fact| {
        let goes = match &fact.says {
            Statement::Game(game) => is_gone(game.id) || game.is_untouched && game.id != data.game.id,
            Statement::Trophy(trophy) => is_gone(trophy.id),
            Statement::FriendGame(game) => is_gone(game.id) || !friend_games.contains(&game.id),
            Statement::LastEntrants(_) => !keeps_entrants,
            Statement::Event(id, EventFact::Opening(_)) => events.contains(id),
            Statement::Event(id, EventFact::Title(_) | EventFact::Board(..)) => hidden_events.contains(id),
            Statement::Event(id, EventFact::Verdict(verdict)) if is_gone(verdict.of.within(*id)) => {
                let verdict = StoredVerdict { at: None, moves: None, ..verdict.clone() };
                return Some(saying(fact, Statement::Event(*id, EventFact::Verdict(verdict))));
            }
            _ => false,
        };
        (!goes).then(|| fact.clone())
    });
}

/// What was only about the things that have gone.
fn erase_leftovers(session: &mut Session) {
    let data = session.data().clone();
    let people = data.record.people();
    let mut wanted = mentioned(&data);
    wanted.extend(data.seated().iter().chain(data.last_entrants()).map(|&person| people.resolve(person)));
    let is_wanted = |person: Person| wanted.contains(&people.resolve(person));
    let events = QuickSet::from_iter(data.events().map(|copy| copy.first_id));
    let games = QuickSet::from_iter(data.unfinished_games().into_iter().chain([data.game.id]));
    let exists = |id: Id| games.contains(&id) || data.record.result(id).is_some();
    session.rewrite(&|fact| {
        let stays = match fact.says {
            Statement::Ended(id, _) if data.is_ended(id) && data.event(id).is_some() => {
                return Some(saying(fact, Statement::Ended(id, Hidden::ForGood)));
            }
            Statement::Ended(id, hidden) | Statement::Removed(id, hidden) => {
                hidden == Hidden::No && exists(id)
            }
            Statement::Clear(_) => false,
            Statement::Player(id, ..) => exists(id),
            Statement::Event(id, _) => events.contains(&id),
            Statement::Name(person, _) | Statement::FriendName(person, _) | Statement::Helper(person, _) => {
                is_wanted(person)
            }
            Statement::Same(one, other, _) => is_wanted(one) && is_wanted(other),
            _ => true,
        };
        stays.then(|| fact.clone())
    });
}

/// The results that [`forget_moves`] would take the moves of: the older half of those that have any,
/// but not the one on the board.
pub fn oldest_with_moves(data: &AppData) -> Vec<Subject> {
    let mut results = Vec::new();
    for fact in data.facts.all() {
        let has_moves = match &fact.says {
            Statement::Game(game) => game.score.is_some() && game.moves.is_some() && game.id != data.game.id,
            Statement::Event(id, EventFact::Verdict(verdict)) => {
                let is_on_board = matches!(data.here.shown, Shown::Event(event, _, key) if (event, key) == (*id, Some(verdict.of)));
                verdict.moves.is_some() && !is_on_board
            }
            _ => false,
        };
        if has_moves {
            results.push(fact);
        }
    }
    results.compact_sort_by_key(|fact| fact.stamp);
    results.truncate(results.len().div_ceil(2));
    results.into_iter().map(|fact| fact.subject()).collect()
}

/// Makes room by giving up the moves of old results. Every result stays, but those cannot be reviewed.
pub fn forget_moves(session: &mut Session) {
    session.sync(&[]);
    let oldest = QuickSet::from_iter(oldest_with_moves(session.data()));
    session.rewrite(&|fact| {
        Some(if oldest.contains(&fact.subject()) { without_moves(fact) } else { fact.clone() })
    });
}

/// The same fact, but if it is a result, with no moves.
pub(super) fn without_moves(fact: &Rc<Fact>) -> Rc<Fact> {
    match &fact.says {
        Statement::Game(game) if game.score.is_some() => {
            saying(fact, Statement::Game(StoredGame { moves: None, ..game.clone() }))
        }
        Statement::Event(id, EventFact::Verdict(verdict)) => saying(
            fact,
            Statement::Event(*id, EventFact::Verdict(StoredVerdict { moves: None, ..verdict.clone() })),
        ),
        _ => fact.clone(),
    }
}

/// It keeps the stamp, so a backup that has the whole fact can bring that back.
fn saying(fact: &Fact, says: Statement) -> Rc<Fact> {
    Rc::new(Fact { stamp: fact.stamp, says })
}
