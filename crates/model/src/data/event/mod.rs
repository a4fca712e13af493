//! An event's facts, put together as an [`Event`]; and what has changed in one, as facts again.

mod assemble;
mod difference;
mod rounds;

use std::rc::Rc;

pub(crate) use difference::opening_facts;

use crate::{
    event::{Entrant, Event, Pairing, PairingId, Slot, Verdict},
    facts::{
        EventFact, EventSubject, FactGroup, Facts, MatchKey, Number, Shown, Stamp, Statement, StoredVerdict,
        Subject,
    },
    games::{EventMatch, Game, Mode, Revision},
    id::Id,
    people::Person,
    record::{TournamentResult, Trophy},
    tournament::{Moves, Tournament},
};

/// All that came of one draw. It has one copy, unless two devices paired a round differently and
/// both played it.
#[derive(Debug, Default)]
pub(crate) struct EventFamily {
    pub copies: Vec<Rc<EventGame>>,
    pub awards: Rc<Awards>,
}

/// What an event gives the record.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Awards {
    /// A match that two copies share is here twice, under one id.
    pub results: Vec<TournamentResult>,
    /// One for each winner, after the id of the copy that they won. The trophies have the event's id.
    pub trophies: Vec<(Id, Trophy)>,
    pub people: Vec<Person>,
    pub earlier_trophy: Option<Id>,
    /// For an event from an earlier format: the id that each decided pairing had there, its verdict's
    /// stamp, and its result's id.
    pub earlier_ids: Vec<(Id, Stamp, Id)>,
}

impl EventFamily {
    pub(super) fn of(id: Id, facts: &FactGroup) -> Self {
        assemble::family(&EventFacts { id, facts: facts.clone() })
    }

    /// The copy that has this round, or else the first.
    pub(super) fn copy_with(&self, round: Id) -> Option<&Rc<EventGame>> {
        self.copies.iter().find(|copy| copy.rounds.contains(&round)).or(self.copies.first())
    }
}

/// Looks up the facts of one event.
#[derive(Clone, Debug)]
struct EventFacts {
    id: Id,
    facts: FactGroup,
}

impl EventFacts {
    fn get(&self, subject: EventSubject) -> Option<(Stamp, &EventFact)> {
        let fact = self.facts.get(&Subject::Event(self.id, subject))?;
        let Statement::Event(_, said) = &fact.says else { return None };
        Some((fact.stamp, said))
    }

    fn all(&self) -> impl Iterator<Item = (Stamp, &EventFact)> {
        self.facts.values().filter_map(|fact| match &fact.says {
            Statement::Event(_, said) => Some((fact.stamp, said)),
            _ => None,
        })
    }

    fn verdict(&self, key: MatchKey) -> Option<(Stamp, &StoredVerdict)> {
        let (stamp, EventFact::Verdict(verdict)) = self.get(EventSubject::Verdict(key))? else { return None };
        Some((stamp, verdict))
    }

    fn walkover(&self, key: MatchKey) -> Option<(Stamp, Verdict)> {
        match self.get(EventSubject::Walkover(key))? {
            (stamp, &EventFact::Walkover(_, Some(winner))) => Some((stamp, Verdict::Walkover(winner))),
            (stamp, EventFact::NoShow(_)) => Some((stamp, Verdict::NoShow)),
            _ => None,
        }
    }
}

/// One copy of a cup or a league, as a game among the others.
#[derive(Debug)]
pub struct EventGame {
    /// Its id as a game.
    pub id: Id,
    /// The event as it stands.
    pub event: Event,
    /// When it was last played in, in milliseconds since 1970.
    pub played_at: u64,
    /// The id that its facts have, which all its copies share.
    pub first_id: Id,
    /// The latest stamp of its rounds and matches.
    pub(crate) stamp: Stamp,
    /// Each entrant's number.
    numbers: Vec<Number>,
    /// The id of each round of a league.
    rounds: Vec<Id>,
    facts: EventFacts,
}

impl EventGame {
    /// What it was called, if anything.
    pub fn title(&self) -> Option<&str> {
        match self.facts.get(EventSubject::Title)? {
            (_, EventFact::Title(title)) if !title.is_empty() => Some(title),
            _ => None,
        }
    }

    /// When it was drawn, in milliseconds since 1970.
    pub fn began_at(&self) -> u64 {
        match self.facts.get(EventSubject::Opening) {
            Some((_, EventFact::Opening(opening))) => opening.at,
            _ => self.played_at,
        }
    }

    /// As a game, with this match on the board if that can be played or was played here.
    pub(super) fn game(&self, on_board: Option<MatchKey>) -> Option<Game> {
        let (pairing, tournament) = match on_board.and_then(|key| self.board(key)) {
            Some((pairing, tournament)) => (Some(pairing), tournament),
            None => (None, self.event.terms().empty_board()),
        };
        let board = on_board.map_or(self.id, |key| key.within(self.id));
        Some(Game {
            id: self.id,
            mode: Mode::Event(EventMatch {
                title: self.title().map(String::from),
                ..EventMatch::of(&self.event, pairing)?
            }),
            revision: Revision::of(board, 0, &Moves::of(&tournament)),
            tournament,
            played_at: self.played_at,
        })
    }

    fn board(&self, key: MatchKey) -> Option<(PairingId, Tournament)> {
        let pairing = self.event.pairings().into_iter().find(|pairing| self.key(pairing) == Some(key))?;
        match pairing.verdict {
            None if pairing.is_bye() => None,
            None => Some((pairing.id, self.event.board_to_play(pairing.id))),
            Some(Verdict::Played { .. }) => {
                Some((pairing.id, self.facts.verdict(key)?.1.moves.as_ref()?.replay()?))
            }
            Some(_) => None,
        }
    }

    /// The moves of one of its results, if they lead to the winner who stands.
    pub(super) fn moves_of_result(&self, id: Id) -> Option<Tournament> {
        for (_, fact) in self.facts.all() {
            if let EventFact::Verdict(StoredVerdict { of, is: Some(verdict), moves: Some(moves), .. }) = fact
                && of.within(self.first_id) == id
            {
                return moves.replay().filter(|board| board.champion() == verdict.winner());
            }
        }
        None
    }

    /// Whether an earlier format has kept this cup's winner, though not its bracket.
    pub(super) fn has_earlier_trophy(&self, facts: &Facts) -> bool {
        let Some((_, EventFact::Opening(opening))) = self.facts.get(EventSubject::Opening) else {
            return false;
        };
        opening.earlier_trophy.is_some_and(|id| facts.get(Subject::Trophy(id)).is_some())
    }

    /// Names it for the board, with this pairing in play.
    pub(crate) fn shown(&self, on_board: Option<PairingId>) -> Shown {
        let key = on_board.and_then(|id| self.key(&self.event.pairing(id)?));
        Shown::Event(self.first_id, self.rounds.last().copied().unwrap_or(self.first_id), key)
    }

    pub(crate) fn number(&self, entrant: Entrant) -> Option<Number> {
        self.numbers.get(entrant.index()).copied()
    }

    fn key(&self, pairing: &Pairing) -> Option<MatchKey> {
        match_key(&self.numbers, pairing)
    }

    /// The facts that make this copy into `after`, and the id of its latest round then. `finished` is the
    /// match that has just been won on this screen, if one has.
    pub(crate) fn changes(
        &self,
        after: &Event,
        finished: Option<&Tournament>,
        now: u64,
    ) -> (Vec<Statement>, Id) {
        let (facts, latest_round) = difference::between(self, after, finished, now);
        (facts.into_iter().map(|fact| Statement::Event(self.first_id, fact)).collect(), latest_round)
    }
}

fn match_key(numbers: &[Number], pairing: &Pairing) -> Option<MatchKey> {
    let [bee, sunflower] = match pairing.slots.0 {
        [Slot::Taken(bee), Slot::Taken(sunflower)] => [bee, sunflower],
        [Slot::Taken(holder), Slot::Bye] | [Slot::Bye, Slot::Taken(holder)] => [holder; 2],
        _ => return None,
    };
    Some(MatchKey(pairing.id.round, *numbers.get(bee.index())?, *numbers.get(sunflower.index())?))
}
