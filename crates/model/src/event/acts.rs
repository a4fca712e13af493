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

pub(super) fn apply(event: &mut Event, act: EventAct) -> Result<(), EventError> {
    match act {
        EventAct::Enter(id, winner) => enter(event, id, winner),
        EventAct::TakeBack(id) => take_back(event, id),
        EventAct::Mark(entrant, attendance) => RollCall::of(event).mark(event, entrant, attendance),
        EventAct::Add(person) => add(event, person),
        EventAct::NextRound => next_round(event),
        EventAct::End => set_ended(event, true),
        EventAct::Reopen => set_ended(event, false),
    }?;
    register::give_walkovers(event);
    Ok(())
}

pub(super) fn observe(event: &mut Event, id: PairingId, board: &Tournament) {
    let Some(pairing) = event.pairing(id).filter(|pairing| pairing.pair().is_some()) else { return };
    let verdict = match board.phase() {
        Phase::Champion(winner) => Some(Verdict::Played { winner, conceded: board.score()[winner.other()] }),
        Phase::Playing(_) | Phase::RoundOver(_) => None,
    };
    event.boards.retain(|(each, _)| *each != id);
    let is_begun = board.rounds().any(|round| !round.moves().is_empty() || round.outcome().is_some());
    if verdict.is_none() && is_begun {
        event.boards.push((id, board.clone()));
        event.boards.compact_sort_by_key(|(id, _)| *id);
    }
    let is_ours = matches!(pairing.verdict, None | Some(Verdict::Played { .. }));
    if is_ours && pairing.verdict != verdict && event.can_take_back(id) {
        event.decide(id, verdict);
        register::give_walkovers(event);
    }
}

fn enter(event: &mut Event, id: PairingId, winner: Option<Seat>) -> Result<(), EventError> {
    let pairing = event.pairing(id).filter(|pairing| pairing.pair().is_some()).ok_or(NotNow)?;
    if pairing.verdict.is_some_and(|verdict| !verdict.is_unplayed() && verdict.winner() == winner) {
        return Ok(());
    }
    if event.kind() == EventKind::Cup {
        require(winner.is_some(), NotNow)?;
        require(event.can_take_back(id), PlayedOn)?;
    }
    event.decide(id, Some(winner.map_or(Verdict::Draw, Verdict::Entered)));
    Ok(())
}

fn take_back(event: &mut Event, id: PairingId) -> Result<(), EventError> {
    let pairing = event.pairing(id).filter(|pairing| pairing.verdict.is_some()).ok_or(NotNow)?;
    require(event.can_take_back(id), if event.kind() == EventKind::Cup { PlayedOn } else { NotNow })?;
    if pairing.verdict.is_some_and(Verdict::is_unplayed) {
        for absentee in pairing.entrants().filter(|&each| Some(each) != pairing.winner()) {
            event.entrants[absentee.index()].1 = Attendance::Present;
        }
    }
    event.decide(id, None);
    Ok(())
}

fn add(event: &mut Event, person: Person) -> Result<(), EventError> {
    require(!event.is_over(), NotNow)?;
    let mut people = event.people();
    people.push(person);
    event.kind().check(&people)?;
    let latecomer = Entrant::first(people.len()).last().ok_or(NotNow)?;
    let mut byes = event.pairings().into_iter().filter(|each| each.is_bye() && each.id.round == 0);
    let open_bye = byes.find(|each| event.can_take_back(each.id));
    if let Draw::Cup(cup) = &mut event.draw {
        let id = open_bye.ok_or(EventError::NoOpenBye)?.id;
        cup.fill_bye(id, latecomer);
        event.decide(id, None);
    }
    event.entrants.push((person, Attendance::Present));
    register::seat_latecomer(event, latecomer);
    Ok(())
}

fn next_round(event: &mut Event) -> Result<(), EventError> {
    require(!event.is_over(), NotNow)?;
    require(event.ready().next().is_none(), EventError::ResultsMissing)?;
    let (everyone, field) = (standings::tally(event), event.field());
    let Draw::League(league) = &mut event.draw else { return Err(NotNow) };
    require(league.rounds.len() < LEAGUE_ROUND_LIMIT, EventError::LastRound)?;
    require(field.len() >= 2, EventError::TooFew)?;
    league.rounds.push(round_robin::pair(&everyone, &field).unwrap_or_else(|| swiss::pair(&field)));
    event.boards.clear();
    Ok(())
}

fn set_ended(event: &mut Event, ended: bool) -> Result<(), EventError> {
    require(!ended || event.has_results(), NotNow)?;
    let Draw::League(league) = &mut event.draw else { return Err(NotNow) };
    let is_latest = |id: &PairingId| usize::from(id.round) + 1 == league.rounds.len();
    let is_begun = event.boards.iter().any(|(id, _)| is_latest(id))
        || event.verdicts.iter().any(|(id, verdict)| is_latest(id) && !verdict.is_unplayed());
    // The bye and the walkovers of a round that nobody played must not decide the league.
    if ended && !league.ended && !is_begun {
        event.verdicts.retain(|(id, _)| !is_latest(id));
        league.rounds.pop();
    }
    league.ended = ended;
    league.has_earlier_tiebreak &= ended;
    Ok(())
}
