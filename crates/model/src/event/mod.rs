//! The cup and the league: entrants, pairings and verdicts. The rules are in `docs/events.md`.

mod acts;
mod cup;
mod desks_link;
mod league;
pub mod list;
mod pairing;
mod register;
mod round_robin;
mod seats;
mod setup;
pub mod spreadsheet;
mod standings;
mod swiss;

use std::collections::BTreeMap;

pub use acts::{EventAct, EventError};
pub(crate) use cup::Cup;
pub use desks_link::{DESKS_PREFIX, DesksLink};
pub use league::LEAGUE_ROUND_LIMIT;
pub(crate) use league::{League, LeagueRound};
pub use pairing::{Attendance, Entrant, Pairing, PairingId, Slot, Verdict};
pub use register::RollCall;
pub use round_robin::ROUND_ROBIN_LIMIT;
pub use setup::{EventKind, TITLE_LIMIT, Terms, tidy_title};
pub use standings::{Standing, Tiebreak};

use crate::{people::Person, tournament::Tournament};

/// A cup or a league. It keeps who was paired and how each match ended; all else is derived.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    terms: Terms,
    entrants: Vec<(Person, Attendance)>,
    pub(crate) draw: Draw,
    /// In the order in which they were given.
    pub(crate) verdicts: Vec<(PairingId, Verdict)>,
    /// The matches that were begun on this screen and not finished.
    pub(crate) boards: Vec<(PairingId, Tournament)>,
    /// The matches of an earlier format whose results are in the record apart from the event. Taking one
    /// back would leave its result there.
    pub(crate) settled: Vec<PairingId>,
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Draw {
    Cup(Cup),
    League(League),
}

impl Event {
    /// Draws a cup, or a league's first round, with people in the given order.
    ///
    /// # Errors
    /// If there are too few or too many, or someone is there twice.
    pub fn new(kind: EventKind, terms: Terms, people: &[Person]) -> Result<Self, EventError> {
        kind.check(people)?;
        let entrants = people.iter().map(|&person| (person, Attendance::Present)).collect();
        let draw = match kind {
            EventKind::Cup => Draw::Cup(Cup::new(people.len())),
            EventKind::League => Draw::League(League::default()),
        };
        let mut event = Self::drawn(terms, entrants, draw);
        let field = event.field();
        if let Draw::League(league) = &mut event.draw {
            league
                .rounds
                .push(round_robin::pair(&field, &field).unwrap_or_else(|| swiss::first_round(&field)));
        }
        Ok(event)
    }

    /// An event in which nothing has been played.
    pub(crate) fn drawn(terms: Terms, entrants: Vec<(Person, Attendance)>, draw: Draw) -> Self {
        Self { terms, entrants, draw, verdicts: Vec::new(), boards: Vec::new(), settled: Vec::new() }
    }

    /// Does one thing.
    ///
    /// # Errors
    /// If it cannot be done. Nothing changes then.
    pub fn apply(&mut self, act: EventAct) -> Result<(), EventError> {
        acts::apply(self, act)
    }

    /// Takes in a pairing's board as it stands: its verdict if it has a champion, and otherwise its
    /// moves. Doing so again changes nothing.
    pub fn observe(&mut self, id: PairingId, board: &Tournament) {
        acts::observe(self, id, board);
    }

    /// Sets a verdict. In a cup, the walkovers that followed from the old one go with it.
    pub(crate) fn decide(&mut self, id: PairingId, verdict: Option<Verdict>) {
        let later = if let Draw::Cup(cup) = &self.draw { cup.path_from(id) } else { Vec::new() };
        self.verdicts.retain(|(each, _)| *each != id && !later.contains(each));
        self.verdicts.extend(verdict.map(|verdict| (id, verdict)));
    }

    /// Whether it is a cup or a league.
    pub fn kind(&self) -> EventKind {
        match self.draw {
            Draw::Cup(_) => EventKind::Cup,
            Draw::League(_) => EventKind::League,
        }
    }

    /// How its matches are played.
    pub fn terms(&self) -> Terms {
        self.terms
    }

    /// Everyone who was ever entered.
    pub fn entrants(&self) -> impl Iterator<Item = Entrant> + use<> {
        Entrant::first(self.entrants.len())
    }

    /// Who one of [`Event::entrants`] is.
    pub fn person(&self, entrant: Entrant) -> Person {
        self.entrants[entrant.index()].0
    }

    /// Who all of [`Event::entrants`] are.
    pub fn people(&self) -> Vec<Person> {
        self.entrants.iter().map(|&(person, _)| person).collect()
    }

    /// Gives each entrant's place to whomever a function names for it.
    pub(crate) fn replace_people(&mut self, successor: &dyn Fn(Person) -> Person) {
        for (person, _) in &mut self.entrants {
            *person = successor(*person);
        }
    }

    /// Whether one of [`Event::entrants`] takes part just now.
    pub fn attendance(&self, entrant: Entrant) -> Attendance {
        self.entrants[entrant.index()].1
    }

    /// The stages of a cup, or the rounds of a league so far.
    pub fn rounds(&self) -> usize {
        match &self.draw {
            Draw::Cup(cup) => cup.stages(),
            Draw::League(league) => league.rounds.len(),
        }
    }

    /// Every pairing, round by round and desk by desk.
    pub fn pairings(&self) -> Vec<Pairing> {
        let verdicts = BTreeMap::from_iter(self.verdicts.iter().copied());
        let verdict = |id| verdicts.get(&id).copied();
        match &self.draw {
            Draw::Cup(cup) => cup.pairings(verdict),
            Draw::League(league) => league.pairings(verdict),
        }
    }

    /// One pairing, if there is such a one.
    pub fn pairing(&self, id: PairingId) -> Option<Pairing> {
        self.pairings().into_iter().find(|pairing| pairing.id == id)
    }

    /// The pairings that wait for a result.
    pub fn ready(&self) -> impl Iterator<Item = Pairing> + use<> {
        self.pairings().into_iter().filter(Pairing::is_ready)
    }

    /// The pairing that was decided last.
    pub fn latest(&self) -> Option<Pairing> {
        self.pairing(self.verdicts.last()?.0)
    }

    /// A match that was begun on this screen, as it was left.
    pub fn board(&self, id: PairingId) -> Option<&Tournament> {
        self.boards.iter().find(|(each, _)| *each == id).map(|(_, board)| board)
    }

    /// Whether one of its matches can end so.
    pub(crate) fn allows(&self, verdict: Verdict) -> bool {
        match verdict {
            Verdict::Played { conceded, .. } => conceded < self.terms.wins,
            Verdict::Draw => self.kind() == EventKind::League,
            Verdict::Entered(_) | Verdict::Walkover(_) | Verdict::NoShow => true,
        }
    }

    /// The board on which to play a pairing: as it was left, or else empty.
    pub fn board_to_play(&self, id: PairingId) -> Tournament {
        self.board(id).cloned().unwrap_or_else(|| self.terms.empty_board())
    }

    /// Whether a cup has its winner, or a league was ended.
    pub fn is_over(&self) -> bool {
        match &self.draw {
            Draw::Cup(_) => self.pairings().last().is_some_and(|last| last.winner().is_some()),
            Draw::League(league) => league.ended,
        }
    }

    /// Whether any match has a result that is not a walkover.
    pub fn has_results(&self) -> bool {
        self.verdicts.iter().any(|(_, verdict)| !verdict.is_unplayed())
    }

    /// Everyone, the best first.
    pub fn standings(&self) -> Vec<Standing> {
        standings::ranked(self)
    }

    /// What parts those who are level on points. A cup has nothing of the kind.
    pub fn tiebreak(&self) -> Option<Tiebreak> {
        match &self.draw {
            Draw::Cup(_) => None,
            Draw::League(league) if league.has_earlier_tiebreak => Some(Tiebreak::OpponentsPlayed),
            Draw::League(_) if self.entrants.len() <= ROUND_ROBIN_LIMIT => Some(Tiebreak::HeadToHead),
            Draw::League(_) => Some(Tiebreak::Opponents),
        }
    }

    /// Nobody until it is over. Then a cup has one winner, and a league can have several.
    pub fn winners(&self) -> Vec<Entrant> {
        let standings = if self.is_over() { self.standings() } else { Vec::new() };
        standings.iter().filter(|each| each.place == Some(1)).map(|each| each.entrant).collect()
    }

    /// Whether all who are present have played each other.
    pub fn have_all_met(&self) -> bool {
        round_robin::fewest_meetings(&self.field()).is_some_and(|meetings| meetings > 0)
    }

    /// Whether a pairing's verdict can still be taken back: in a cup until the winner has played
    /// on, and in a league during its round.
    pub fn can_take_back(&self, id: PairingId) -> bool {
        let has_play = |later: &PairingId| {
            self.board(*later).is_some()
                || self.verdicts.iter().any(|(each, verdict)| each == later && !verdict.is_unplayed())
        };
        match &self.draw {
            Draw::Cup(cup) => !cup.path_from(id).iter().any(has_play) && !self.settled.contains(&id),
            Draw::League(league) => !league.ended && usize::from(id.round) + 1 == league.rounds.len(),
        }
    }

    /// The figures of those who are present, in the entrants' order.
    fn field(&self) -> Vec<Standing> {
        let mut field = standings::tally(self);
        field.retain(Standing::is_present);
        field
    }
}
