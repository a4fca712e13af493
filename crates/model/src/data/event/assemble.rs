//! Putting an event together from its facts. Two devices may have stated them, so they need not agree:
//! whatever does not fit is passed over, and none of it can make an impossible event.

use std::rc::Rc;

use rules::{BySeat, QuickMap};

use super::{
    Awards, EventFacts, EventFamily, EventGame, match_key,
    rounds::{self, TreeRound},
};
use crate::{
    event::{
        Attendance, Draw, Entrant, Event, EventKind, League, LeagueRound, Pairing, ROUND_ROBIN_LIMIT, Verdict,
    },
    facts::{EventFact, EventOpening, EventSubject, MatchKey, Number, Stamp, StoredVerdict},
    id::Id,
    people::{Person, Player},
    record::{TournamentResult, Trophy},
    sorting::CompactSort,
};

/// A pairing's place in its round has to fit in a byte.
const DESK_LIMIT: usize = 200;

pub(super) fn family(facts: &EventFacts) -> EventFamily {
    let Some((stamp, EventFact::Opening(opening))) = facts.get(EventSubject::Opening) else {
        return EventFamily::default();
    };
    let register = Register::of(facts, opening);
    let drawn = match &opening.cup {
        Some(_) => vec![(facts.id, Vec::new())],
        None => rounds::copies(facts),
    };
    let mut awards = Awards { earlier_trophy: opening.earlier_trophy, ..Awards::default() };
    let mut copies = Vec::new();
    for (id, rounds) in drawn {
        let (numbers, draw) = register.draw(opening, &rounds);
        let entrants = numbers.iter().map(|&number| register.entrant(opening, number)).collect();
        let mut copy = EventGame {
            id,
            event: Event::drawn(opening.terms, entrants, draw),
            played_at: opening.at,
            first_id: facts.id,
            stamp: rounds.iter().map(|round| round.1).fold(stamp, Stamp::max),
            numbers,
            rounds: rounds.iter().map(|round| round.0).collect(),
            facts: facts.clone(),
        };
        take_in_matches(&mut copy, facts, &mut awards);
        if copy.event.is_over() {
            for winner in copy.event.winners() {
                let trophy = Trophy { id: facts.id, at: copy.played_at, winner: copy.event.person(winner) };
                awards.trophies.push((copy.id, trophy));
            }
        }
        awards.people = copy.event.people();
        copies.push(Rc::new(copy));
    }
    EventFamily { copies, awards: Rc::new(awards) }
}

/// Who has been entered, and the desks that were added for latecomers.
struct Register<'a> {
    facts: &'a EventFacts,
    /// Those of the opening, and then the latecomers.
    numbers: Vec<Number>,
    /// Each with its round, the earliest first.
    late_desks: Vec<(Stamp, Id, [Number; 2])>,
}

impl<'a> Register<'a> {
    fn of(facts: &'a EventFacts, opening: &EventOpening) -> Self {
        let first = opening.people.len() as u32;
        let mut numbers = Vec::from_iter((0..first).map(Number));
        let mut late_desks = Vec::new();
        for (stamp, fact) in facts.all() {
            match *fact {
                EventFact::Entrant(number, _) if number.0 >= first => numbers.push(number),
                EventFact::LateDesk(round, pair) => late_desks.push((stamp, round, pair.0)),
                _ => {}
            }
        }
        numbers.compact_sort();
        numbers.truncate(*opening.kind().entrants().end());
        late_desks.compact_sort();
        Self { facts, numbers, late_desks }
    }

    fn entrant(&self, opening: &EventOpening, number: Number) -> (Person, Attendance) {
        let person = match self.facts.get(EventSubject::Entrant(number)) {
            Some((_, &EventFact::Entrant(_, person))) => person,
            // Any other number was found among the `Entrant` facts.
            _ => opening.people[number.0 as usize],
        };
        match self.facts.get(EventSubject::Attendance(number)) {
            Some((_, &EventFact::Attendance(_, attendance))) => (person, attendance),
            _ => (person, Attendance::Present),
        }
    }

    fn late_desks(&self, round: Id) -> impl Iterator<Item = [Number; 2]> {
        self.late_desks.iter().filter(move |desk| desk.1 == round).map(|desk| desk.2)
    }

    /// The numbers of those who are in a copy with these rounds, and its draw.
    fn draw(&self, opening: &EventOpening, rounds: &[TreeRound]) -> (Vec<Number>, Draw) {
        let Some(mut cup) = opening.cup.clone() else {
            return (self.numbers.clone(), Draw::League(self.league(rounds)));
        };
        // If two devices gave one bye to two latecomers, the first has it.
        let mut numbers = Vec::from_iter(self.numbers.iter().copied().take(opening.people.len()));
        for [holder, latecomer] in self.late_desks(self.facts.id) {
            let places = places(&numbers);
            if self.numbers.contains(&latecomer)
                && !numbers.contains(&latecomer)
                && let Some(desk) = places.get(&holder).and_then(|&holder| cup.bye_of(holder))
                && let Some(entrant) = Entrant::first(numbers.len() + 1).last()
            {
                cup.fill_bye(desk, entrant);
                numbers.push(latecomer);
            }
        }
        (numbers, Draw::Cup(cup))
    }

    fn league(&self, rounds: &[TreeRound]) -> League {
        let places = places(&self.numbers);
        let seat =
            |[bee, sunflower]: [Number; 2]| Some(BySeat([*places.get(&bee)?, *places.get(&sunflower)?]));
        let mut league = League::default();
        for &(id, _, round) in rounds {
            let pairs = round.desks.iter().map(|pair| pair.0).chain(self.late_desks(id));
            let desks = Vec::from_iter(pairs.filter_map(seat).take(DESK_LIMIT));
            let byes = round.byes().filter_map(|number| places.get(&number).copied());
            let byes = byes
                .filter(|bye| desks.iter().all(|pair| !pair.0.contains(bye)))
                .take(ROUND_ROBIN_LIMIT)
                .collect();
            league.rounds.push(LeagueRound { desks, byes });
            league.ended =
                matches!(self.facts.get(EventSubject::Over(id)), Some((_, EventFact::Over(_, true))));
            league.has_earlier_tiebreak =
                league.ended && self.facts.get(EventSubject::EarlierTiebreak(id)).is_some();
        }
        league
    }
}

fn places(numbers: &[Number]) -> QuickMap<Number, Entrant> {
    numbers.iter().copied().zip(Entrant::first(numbers.len())).collect()
}

fn take_in_matches(copy: &mut EventGame, facts: &EventFacts, awards: &mut Awards) {
    // Who meets in a cup's stage is known only once the stage before is in.
    let stages = match copy.event.kind() {
        EventKind::Cup => Vec::from_iter((0..copy.event.rounds() as u8).map(|stage| stage..=stage)),
        EventKind::League => vec![0..=u8::MAX],
    };
    let mut verdicts = Vec::new();
    for rounds in stages {
        for pairing in copy.event.pairings().into_iter().filter(|pairing| rounds.contains(&pairing.id.round))
        {
            let Some(key) = match_key(&copy.numbers, &pairing) else { continue };
            if let Some((stamp, verdict)) = take_in_match(copy, facts, &pairing, key, awards) {
                verdicts.push((stamp, pairing.id, verdict));
                copy.event.verdicts.push((pairing.id, verdict));
            }
        }
    }
    verdicts.compact_sort_by_key(|&(stamp, id, _)| (stamp, id));
    copy.event.verdicts = verdicts.into_iter().map(|(_, id, verdict)| (id, verdict)).collect();
}

/// Returns the match's verdict, with its stamp.
fn take_in_match(
    copy: &mut EventGame,
    facts: &EventFacts,
    pairing: &Pairing,
    key: MatchKey,
    awards: &mut Awards,
) -> Option<(Stamp, Verdict)> {
    if pairing.is_bye() {
        return facts.walkover(key).filter(|&(_, verdict)| verdict == Verdict::NoShow);
    }
    let mut verdict = None;
    if let Some((stamp, stored)) = facts.verdict(key) {
        copy.stamp = copy.stamp.max(stamp);
        if awards.earlier_trophy.is_some() {
            awards.earlier_ids.push((pairing.id.within(facts.id), stamp, key.within(facts.id)));
        }
        if let Some(given) = stored.is.filter(|&given| copy.event.allows(given)) {
            verdict = Some((stamp, given));
            copy.played_at = copy.played_at.max(stored.at.unwrap_or(0));
            awards.results.extend(result(copy, pairing, stamp, stored));
            if matches!(given, Verdict::Played { .. }) && stored.at.is_none() && stored.moves.is_none() {
                copy.event.settled.push(pairing.id);
            }
        }
    }
    if !matches!(verdict, Some((_, Verdict::Played { .. })))
        && let Some((stamp, EventFact::Board(_, Some((_, at, moves))))) = facts.get(EventSubject::Board(key))
        && let Some(board) = moves.replay()
    {
        copy.stamp = copy.stamp.max(stamp);
        copy.played_at = copy.played_at.max(*at);
        copy.event.boards.push((pairing.id, board));
    }
    verdict.or_else(|| facts.walkover(key))
}

fn result(
    copy: &EventGame,
    pairing: &Pairing,
    stamp: Stamp,
    stored: &StoredVerdict,
) -> Option<TournamentResult> {
    let terms = copy.event.terms();
    let (winner, won, lost) = match stored.is? {
        Verdict::Played { winner, conceded } => (winner, terms.wins, conceded),
        Verdict::Entered(winner) => (winner, 1, 0),
        Verdict::Draw | Verdict::Walkover(_) | Verdict::NoShow => return None,
    };
    Some(TournamentResult {
        id: stored.of.within(copy.first_id),
        at: stored.at?,
        order: stamp,
        rules: terms.rules,
        players: pairing.pair()?.map(|entrant| Player::Person(copy.event.person(entrant))),
        score: BySeat::new(|seat| if seat == winner { won } else { lost }),
        is_entered: matches!(stored.is, Some(Verdict::Entered(_))),
    })
}
