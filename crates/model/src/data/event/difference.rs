//! What an act has changed in an event, as the fewest facts that say so.

use rules::{BySeat, QuickMap};

use super::{EventFacts, EventGame, match_key};
use crate::{
    event::{Attendance, Draw, Entrant, Event, PairingId, Verdict},
    facts::{EventFact, EventOpening, EventSubject, FactGroup, MatchKey, Number, PairedRound, StoredVerdict},
    id::Id,
    sorting::CompactSort,
    tournament::{Moves, Tournament},
};

/// Above the number of anyone in an opening.
const FIRST_LATE_NUMBER: u32 = 1000;

/// All the facts of an event that is new here. Its verdicts come in the order in which they were given.
pub(crate) fn opening_facts(id: Id, event: &Event, now: u64) -> Vec<EventFact> {
    let (cup, draw) = match &event.draw {
        Draw::Cup(cup) => (Some(cup.clone()), event.draw.clone()),
        Draw::League(_) => (None, Draw::League(Default::default())),
    };
    let entrants = event.people().into_iter().map(|person| (person, Attendance::Present)).collect();
    let unplayed = EventGame {
        id,
        event: Event::drawn(event.terms(), entrants, draw),
        played_at: now,
        first_id: id,
        stamp: 0,
        numbers: (0..event.entrants().count() as u32).map(Number).collect(),
        rounds: Vec::new(),
        facts: EventFacts { id, facts: FactGroup::default() },
    };
    let opening =
        EventOpening { terms: event.terms(), at: now, people: event.people(), cup, earlier_trophy: None };
    let (rest, _) = between(&unplayed, event, None, now);
    [EventFact::Opening(Box::new(opening))].into_iter().chain(rest).collect()
}

/// The facts, and the id of the latest round afterwards.
pub(super) fn between(
    before: &EventGame,
    after: &Event,
    finished: Option<&Tournament>,
    now: u64,
) -> (Vec<EventFact>, Id) {
    let mut difference = Difference {
        before,
        after,
        numbers: before.numbers.clone(),
        rounds: before.rounds.clone(),
        facts: Vec::new(),
    };
    difference.entrants();
    difference.draw();
    difference.matches(finished, now);
    let latest_round = difference.rounds.last().copied().unwrap_or(before.first_id);
    (difference.facts, latest_round)
}

struct Difference<'a> {
    before: &'a EventGame,
    after: &'a Event,
    /// These two are as they will be afterwards.
    numbers: Vec<Number>,
    rounds: Vec<Id>,
    facts: Vec<EventFact>,
}

/// A match's verdict and its half-played board.
type MatchState<'a> = (Option<Verdict>, Option<&'a Tournament>);

impl Difference<'_> {
    fn entrants(&mut self) {
        for entrant in self.after.entrants() {
            let mut was = Attendance::Present;
            if entrant.index() < self.before.numbers.len() {
                was = self.before.event.attendance(entrant);
            } else {
                self.add_latecomer(entrant);
            }
            if self.after.attendance(entrant) != was {
                self.facts.push(EventFact::Attendance(self.number(entrant), self.after.attendance(entrant)));
            }
        }
    }

    fn add_latecomer(&mut self, entrant: Entrant) {
        let person = self.after.person(entrant);
        let mut number = Number(FIRST_LATE_NUMBER + (person.0.0 % 1_000_000_000) as u32);
        while self.numbers.contains(&number) {
            number.0 += 1;
        }
        self.numbers.push(number);
        self.facts.push(EventFact::Entrant(number, person));
    }

    fn number(&self, entrant: Entrant) -> Number {
        self.numbers[entrant.index()]
    }

    fn round_id(&self, round: u8) -> Id {
        self.rounds.get(usize::from(round)).copied().unwrap_or(self.before.first_id)
    }

    /// Whether a league's latest round has changed by more than desks for latecomers. It is then stated again, and
    /// as nothing was played in it, the later statement stands.
    fn is_paired_anew(&self) -> bool {
        let (Draw::League(before), Draw::League(after)) = (&self.before.event.draw, &self.after.draw) else {
            return false;
        };
        let (Some(old), Some(new)) = (before.rounds.last(), after.rounds.last()) else { return false };
        let has_only_late_desks =
            new.desks.starts_with(&old.desks) && new.byes.iter().all(|bye| old.byes.contains(bye));
        before.rounds.len() == after.rounds.len() && !has_only_late_desks
    }

    fn draw(&mut self) {
        if let Draw::League(league) = &self.after.draw {
            self.rounds.truncate(league.rounds.len() - usize::from(self.is_paired_anew()));
            for round in &league.rounds[self.rounds.len()..] {
                let paired = PairedRound {
                    after: self.rounds.last().copied().unwrap_or(self.before.first_id),
                    desks: round.desks.iter().map(|pair| pair.map(|entrant| self.number(entrant))).collect(),
                    bye: round.byes.first().map(|&entrant| self.number(entrant)),
                    more_byes: round.byes.iter().skip(1).map(|&entrant| self.number(entrant)).collect(),
                };
                self.rounds.push(paired.id());
                self.facts.push(EventFact::Round(paired));
            }
            if let Some(&latest) = self.rounds.last()
                && league.ended != self.before.event.is_over()
            {
                self.facts.push(EventFact::Over(latest, league.ended));
            }
        }
        // In a cup, only the first stage is drawn.
        let drawn_before = match self.after.draw {
            Draw::Cup(_) => 1,
            Draw::League(_) => self.before.rounds.len() - usize::from(self.is_paired_anew()),
        };
        let known = states(&self.before.event, &self.before.numbers);
        for pairing in self.after.pairings() {
            if let Some(key @ MatchKey(round, bee, sunflower)) = match_key(&self.numbers, &pairing)
                && usize::from(round) < drawn_before
                && !pairing.is_bye()
                && !known.contains_key(&key)
            {
                self.facts.push(EventFact::LateDesk(self.round_id(round), BySeat([bee, sunflower])));
            }
        }
    }

    fn matches(&mut self, finished: Option<&Tournament>, now: u64) {
        let (before, after) =
            (states(&self.before.event, &self.before.numbers), states(self.after, &self.numbers));
        let mut keys = Vec::from_iter(
            before.keys().chain(after.keys().filter(|key| !before.contains_key(key))).copied(),
        );
        keys.retain(|&key| state(&before, key) != state(&after, key));
        // In the order in which the verdicts were given, which their stamps then keep.
        keys.compact_sort_by_key(|key| {
            let id = after.get(key).map(|found| found.0);
            (self.after.verdicts.iter().position(|(each, _)| Some(*each) == id), key.0, key.1)
        });
        for key in keys {
            let (old_verdict, old_board) = state(&before, key);
            let (verdict, board) = state(&after, key);
            if board != old_board {
                let board = board.map(|board| (self.round_id(key.0), now, Moves::of(board)));
                self.facts.push(EventFact::Board(key, board));
            }
            if verdict != old_verdict {
                self.verdict(key, old_verdict, verdict, finished, now);
            }
        }
    }

    fn verdict(
        &mut self,
        key: MatchKey,
        old: Option<Verdict>,
        new: Option<Verdict>,
        finished: Option<&Tournament>,
        now: u64,
    ) {
        let stored = &self.before.facts;
        let walkover = new.filter(|verdict| verdict.is_unplayed());
        if walkover != stored.walkover(key).map(|(_, verdict)| verdict) {
            self.facts.push(match walkover {
                Some(Verdict::NoShow) => EventFact::NoShow(key),
                _ => EventFact::Walkover(key, walkover.and_then(Verdict::winner)),
            });
        }
        let [old, is] = [old, new].map(|verdict| verdict.filter(|verdict| !verdict.is_unplayed()));
        if is == old {
            return;
        }
        let moves = match (is, finished) {
            (Some(Verdict::Played { .. }), Some(finished)) => Some(Moves::of(finished)),
            // The resignation that ended it has been taken back, so its moves are on its board again.
            _ if self.facts.iter().any(|fact| fact.subject() == EventSubject::Board(key)) && is.is_none() => {
                None
            }
            _ => stored.verdict(key).and_then(|(_, verdict)| verdict.moves.clone()),
        };
        let at = is.and_then(Verdict::winner).and(Some(now));
        self.facts.push(EventFact::Verdict(StoredVerdict {
            of: key,
            round: self.round_id(key.0),
            is,
            at,
            moves,
        }));
    }
}

fn state<'a>(states: &QuickMap<MatchKey, (PairingId, MatchState<'a>)>, key: MatchKey) -> MatchState<'a> {
    states.get(&key).map(|found| found.1).unwrap_or_default()
}

fn states<'a>(event: &'a Event, numbers: &[Number]) -> QuickMap<MatchKey, (PairingId, MatchState<'a>)> {
    let mut states = QuickMap::default();
    for pairing in event.pairings() {
        if let Some(key) = match_key(numbers, &pairing) {
            states.insert(key, (pairing.id, (pairing.verdict, event.board(pairing.id))));
        }
    }
    states
}
