//! All that can happen to an event.

use rules::Seat;
use thiserror::Error;

use super::{
    Attendance, Draw, Entrant, Event, EventKind, LEAGUE_ROUND_LIMIT, PairingId, RollCall, Verdict, register,
    round_robin, standings, swiss,
};
use crate::{
    people::Person,
    sorting::CompactSort,
    tournament::{Phase, Tournament},
};

/// One thing that whoever runs an event does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventAct {
    /// Enters or corrects a result: the seat that won, or `None` for a draw.
    Enter(PairingId, Option<Seat>),
    /// Takes a verdict back. Whoever was away for it is then present again.
    TakeBack(PairingId),
    /// Notes that someone has gone or come back, as a [`RollCall`] of its own.
    Mark(Entrant, Attendance),
    /// Enters a latecomer.
    Add(Person),
    /// Pairs a league's next round.
    NextRound,
    /// Ends a league.
    End,
    /// Goes on with a league that was ended.
    Reopen,
}

/// Why an event cannot be drawn, or an act cannot be done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum EventError {
    /// There are too few people, or too few are present.
    #[error("too few people")]
    TooFew,
    /// There are more people than this kind of event takes.
    #[error("too many people")]
    TooMany(EventKind),
    /// This person is in it already.
    #[error("the person is entered already")]
    AlreadyEntered,
    /// A latecomer to a cup needs a bye whose holder has not played on.
    #[error("no bye is open")]
    NoOpenBye,
    /// The winner of that cup match has played on.
    #[error("a later match depends on it")]
    PlayedOn,
    /// Some of [`Event::ready`] remain.
    #[error("results are missing")]
    ResultsMissing,
    /// The league has [`LEAGUE_ROUND_LIMIT`] rounds.
    #[error("the league has no more rounds")]
    LastRound,
    /// The event has moved on, or has no such thing.
    #[error("that cannot be done now")]
    NotNow,
}

use EventError::{NotNow, PlayedOn};

fn require(condition: bool, error: EventError) -> Result<(), EventError> {
    if condition { Ok(()) } else { Err(error) }
}

impl Event {
    /// Does one thing.
    ///
    /// # Errors
    /// If it cannot be done. Nothing changes then.
    pub fn apply(&mut self, act: EventAct) -> Result<(), EventError> {
        match act {
            EventAct::Enter(id, winner) => self.enter(id, winner),
            EventAct::TakeBack(id) => self.take_back(id),
            EventAct::Mark(entrant, attendance) => RollCall::of(self).mark(self, entrant, attendance),
            EventAct::Add(person) => self.add(person),
            EventAct::NextRound => self.next_round(),
            EventAct::End => self.set_ended(true),
            EventAct::Reopen => self.set_ended(false),
        }?;
        register::give_walkovers(self);
        Ok(())
    }

    /// Takes in a pairing's board as it stands: its verdict if it has a champion, and otherwise its
    /// moves. Doing so again changes nothing.
    pub fn observe(&mut self, id: PairingId, board: &Tournament) {
        let Some(pairing) = self.pairing(id).filter(|pairing| pairing.pair().is_some()) else { return };
        let verdict = match board.phase() {
            Phase::Champion(winner) => {
                Some(Verdict::Played { winner, conceded: board.score()[winner.other()] })
            }
            Phase::Playing(_) | Phase::RoundOver(_) => None,
        };
        self.boards.retain(|(each, _)| *each != id);
        let is_begun = board.rounds().any(|round| !round.moves().is_empty() || round.outcome().is_some());
        if verdict.is_none() && is_begun {
            self.boards.push((id, board.clone()));
            self.boards.compact_sort_by_key(|(id, _)| *id);
        }
        let is_ours = matches!(pairing.verdict, None | Some(Verdict::Played { .. }));
        if is_ours && pairing.verdict != verdict && self.can_take_back(id) {
            self.decide(id, verdict);
            register::give_walkovers(self);
        }
    }

    fn enter(&mut self, id: PairingId, winner: Option<Seat>) -> Result<(), EventError> {
        let pairing = self.pairing(id).filter(|pairing| pairing.pair().is_some()).ok_or(NotNow)?;
        if pairing.verdict.is_some_and(|verdict| !verdict.is_unplayed() && verdict.winner() == winner) {
            return Ok(());
        }
        if self.kind() == EventKind::Cup {
            require(winner.is_some(), NotNow)?;
            require(self.can_take_back(id), PlayedOn)?;
        }
        self.decide(id, Some(winner.map_or(Verdict::Draw, Verdict::Entered)));
        Ok(())
    }

    fn take_back(&mut self, id: PairingId) -> Result<(), EventError> {
        let pairing = self.pairing(id).filter(|pairing| pairing.verdict.is_some()).ok_or(NotNow)?;
        require(self.can_take_back(id), if self.kind() == EventKind::Cup { PlayedOn } else { NotNow })?;
        if pairing.verdict.is_some_and(Verdict::is_unplayed) {
            for absentee in pairing.entrants().filter(|&each| Some(each) != pairing.winner()) {
                self.entrants[absentee.index()].1 = Attendance::Present;
            }
        }
        self.decide(id, None);
        Ok(())
    }

    fn add(&mut self, person: Person) -> Result<(), EventError> {
        require(!self.is_over(), NotNow)?;
        let people = Vec::from_iter(self.entrants.iter().map(|&(each, _)| each).chain([person]));
        self.kind().check(&people)?;
        let latecomer = Entrant::first(people.len()).last().ok_or(NotNow)?;
        let mut byes = self.pairings().into_iter().filter(|each| each.is_bye() && each.id.round == 0);
        let open_bye = byes.find(|each| self.can_take_back(each.id));
        if let Draw::Cup(cup) = &mut self.draw {
            let id = open_bye.ok_or(EventError::NoOpenBye)?.id;
            cup.fill_bye(id, latecomer);
            self.decide(id, None);
        }
        self.entrants.push((person, Attendance::Present));
        register::seat_latecomer(self, latecomer);
        Ok(())
    }

    fn next_round(&mut self) -> Result<(), EventError> {
        require(!self.is_over(), NotNow)?;
        require(self.ready().next().is_none(), EventError::ResultsMissing)?;
        let (everyone, field) = (standings::tally(self), self.field());
        let Draw::League(league) = &mut self.draw else { return Err(NotNow) };
        require(league.rounds.len() < LEAGUE_ROUND_LIMIT, EventError::LastRound)?;
        require(field.len() >= 2, EventError::TooFew)?;
        league.rounds.push(round_robin::pair(&everyone, &field).unwrap_or_else(|| swiss::pair(&field)));
        self.boards.clear();
        Ok(())
    }

    fn set_ended(&mut self, ended: bool) -> Result<(), EventError> {
        require(!ended || self.has_results(), NotNow)?;
        let Draw::League(league) = &mut self.draw else { return Err(NotNow) };
        let is_latest = |id: &PairingId| usize::from(id.round) + 1 == league.rounds.len();
        let is_begun = self.boards.iter().any(|(id, _)| is_latest(id))
            || self.verdicts.iter().any(|(id, verdict)| is_latest(id) && !verdict.is_unplayed());
        // The bye and the walkovers of a round that nobody played must not decide the league.
        if ended && !league.ended && !is_begun {
            self.verdicts.retain(|(id, _)| !is_latest(id));
            league.rounds.pop();
        }
        league.ended = ended;
        league.has_earlier_tiebreak &= ended;
        Ok(())
    }

    /// Sets a verdict. In a cup, the walkovers that followed from the old one go with it.
    pub(crate) fn decide(&mut self, id: PairingId, verdict: Option<Verdict>) {
        let later = if let Draw::Cup(cup) = &self.draw { cup.path_from(id) } else { Vec::new() };
        self.verdicts.retain(|(each, _)| *each != id && !later.contains(each));
        self.verdicts.extend(verdict.map(|verdict| (id, verdict)));
    }
}
