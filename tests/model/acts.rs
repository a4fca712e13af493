//! Any act at all, chosen at random and weighted so that tournaments and events do get finished.

use fastrand::Rng;
use model::{
    changes::{
        Action, Amendment, ClockId, Setup, erasing,
        event::{EventStep, RunEvent, StartEvent},
        friend::Invite,
    },
    data::AppData,
    event::{Attendance, Event, EventAct, EventKind, RollCall, Terms},
    games::{Controller, Mode},
    remote::Seed,
    save::Session,
    settings::Settings,
    tournament::Phase,
};
use rules::{BySeat, Level, Rules, Seat};

use crate::browser::Play;

const NAMES: [&str; 10] =
    ["Ada", "ADA", "Ben", "Cy", "Di", "Eli", " ", "Player 2", "<b>\"\\'🐝", "Easy computer"];

#[derive(Clone, Debug)]
pub enum AnyAct {
    AtBoard(Action),
    Amend(Amendment),
    StartEvent(StartEvent),
    RunEvent(RunEvent),
    Invite(Seed),
    ClearForGood,
    ForgetMoves,
}

impl AnyAct {
    /// Returns whether it was allowed.
    pub fn take(&self, session: &mut Session) -> bool {
        match self.clone() {
            Self::AtBoard(action) => return session.apply(action).is_ok(),
            Self::Amend(amendment) => return session.apply(amendment).is_ok(),
            Self::StartEvent(start) => return session.apply(start).is_ok(),
            Self::RunEvent(step) => return session.apply(step).is_ok(),
            Self::Invite(seed) => return session.apply(Invite(seed)).is_ok(),
            Self::ClearForGood => session.clear_for_good(),
            Self::ForgetMoves => erasing::forget_moves(session),
        }
        true
    }

    pub fn erases(&self) -> bool {
        matches!(self, Self::ClearForGood | Self::ForgetMoves)
    }
}

pub fn any_act(session: &Session, rng: &mut Rng) -> AnyAct {
    let data = session.data();
    if rng.u8(..4) == 0 {
        return any_other_act(data, rng);
    }
    if data.needs_matching() {
        return AnyAct::Amend(Amendment::MatchStrength);
    }
    match (&data.game.mode, data.event(data.game.id)) {
        (Mode::Friend(friend), _) if friend.remote().is_none() => {
            AnyAct::Invite(std::array::from_fn(|_| rng.u8(..)))
        }
        (Mode::Event(seated), Some(copy)) if seated.on_board.is_none() || data.game.tournament.is_won() => {
            AnyAct::RunEvent(RunEvent(data.game.id, any_step(&copy.event, rng)))
        }
        _ => AnyAct::AtBoard(any_play(data, rng)),
    }
}

fn any_name(rng: &mut Rng) -> String {
    NAMES[rng.usize(..NAMES.len())].into()
}

fn any_seat(rng: &mut Rng) -> Seat {
    Seat::ALL[rng.usize(..2)]
}

fn any_play(data: &AppData, rng: &mut Rng) -> Action {
    let game = &data.game;
    let square = rng.choice(Vec::from_iter(game.tournament.round().legal()));
    match (game.tournament.phase(), square, rng.u8(..12)) {
        (_, _, 0) => Action::TakeBackResignation(game.revision),
        (Phase::Champion(_), ..) => Action::NewTournament,
        (Phase::RoundOver(_), ..) => Action::NextRound(game.revision),
        (Phase::Playing(seat), _, 9..) if game.tournament.seconds().is_some() => {
            Action::RunDown(ClockId::of(game, seat), rng.u32(..3) * 4000)
        }
        (_, _, 1) => {
            rng.choice([Action::Undo, Action::NoteHint, Action::Tiebreak, Action::PlayComputer]).unwrap()
        }
        (_, Some(square), 2..5) if game.to_reply().is_some() => Action::Reply(game.revision, square),
        (_, Some(square), 2..5) => Action::Play(square),
        _ if game.mode.controller(Seat::Bee) == Controller::Here => Action::Resign(Seat::Bee),
        _ => Action::Resign(Seat::Sunflower),
    }
}

fn any_step(event: &Event, rng: &mut Rng) -> EventStep {
    let any = rng.choice(event.pairings()).unwrap().id;
    let entrant = rng.choice(Vec::from_iter(event.entrants())).unwrap();
    let winner = rng.choice([Some(Seat::Bee), Some(Seat::Sunflower), None]).unwrap();
    EventStep::Act(match (event.ready().next(), rng.u8(..16)) {
        (_, 0) => EventAct::Enter(any, winner),
        (_, 1) => EventAct::TakeBack(any),
        (_, 2) => EventAct::Mark(entrant, rng.choice([Attendance::Absent, Attendance::Withdrawn]).unwrap()),
        // A roll call that began before every verdict, so that it judges each walkover again.
        (_, 3) if rng.bool() => {
            let unplayed = Event::new(event.kind(), event.terms(), &event.people()).unwrap();
            let attendance = rng.choice([Attendance::Absent, Attendance::Present]).unwrap();
            return EventStep::Mark(RollCall::of(&unplayed), entrant, attendance);
        }
        (_, 3) => EventAct::Mark(entrant, Attendance::Present),
        (_, 4) if rng.bool() => return EventStep::Add(any_name(rng)),
        (_, 4) => return EventStep::SomeoneElse(entrant, any_name(rng)),
        (Some(_), 5..8) => return EventStep::NextMatch,
        (Some(ready), _) => EventAct::Enter(ready.id, winner),
        (None, 5) => EventAct::Reopen,
        (None, 6..10) => EventAct::End,
        (None, _) => EventAct::NextRound,
    })
}

fn any_other_act(data: &AppData, rng: &mut Rng) -> AnyAct {
    let [person, other] = [(); 2].map(|()| rng.choice(data.people()).unwrap());
    let mut games = data.unfinished_games();
    games.extend(data.finished_events().iter().map(|copy| copy.id));
    let game = rng.choice(games).unwrap_or(data.game.id);
    let result = rng.choice(data.record.latest_results(None, 9)).map_or(game, |result| result.id);
    let mut merged = Vec::from_iter(
        data.record.people().all().filter(|each| each.merged_into.is_some()).map(|each| each.id),
    );
    merged.sort();
    match rng.u8(..28) {
        0..4 => AnyAct::AtBoard(Action::Start(any_setup(rng))),
        4..7 => AnyAct::StartEvent(StartEvent {
            kind: rng.choice([EventKind::Cup, EventKind::League]).unwrap(),
            terms: Terms { rules: Rules::Classic, wins: 1 },
            title: ["", "7B"][rng.usize(..2)].into(),
            is_known: [(any_name(rng), rng.bool())].into(),
            names: NAMES[1..rng.usize(4..=6)].iter().map(|&name| name.into()).collect(),
        }),
        7..10 => AnyAct::AtBoard(Action::Resume(game)),
        10..12 => AnyAct::AtBoard(Action::EndGame(game)),
        12..15 => AnyAct::AtBoard(Action::BringBack(
            rng.choice(data.record.removals()).map_or(game, |each| each.id),
        )),
        15 => AnyAct::AtBoard(Action::SeatSomeoneElse(person, any_name(rng))),
        16..18 => AnyAct::AtBoard(Action::Rename(person, any_name(rng))),
        18 => AnyAct::AtBoard(Action::SetHelper(person, rng.bool())),
        19 if rng.bool() => {
            AnyAct::AtBoard(Action::Configure(Settings { letters: rng.bool(), ..data.settings }))
        }
        19 => AnyAct::Amend(Amendment::SolvePuzzle(rng.u32(..5))),
        20 => AnyAct::Amend(Amendment::Merge(person, other)),
        21 => AnyAct::Amend(Amendment::Separate(rng.choice(merged).unwrap_or(person))),
        22 => AnyAct::Amend(Amendment::SomeoneElse(result, any_seat(rng), any_name(rng))),
        23..25 => AnyAct::Amend(Amendment::RemoveResult(result)),
        25 => AnyAct::Amend(Amendment::ClearRecord),
        26 => AnyAct::ClearForGood,
        _ => AnyAct::ForgetMoves,
    }
}

fn any_setup(rng: &mut Rng) -> Setup {
    let level = rng.choice([Level::Easy, Level::Matched]).unwrap();
    let opponents = [Controller::Here, Controller::Here, Controller::Friend, Controller::Computer(level)];
    Setup {
        rules: rng.choice(Rules::ALL).unwrap(),
        wins: rng.u8(1..=3),
        clock: rng.choice([None, Some(10)]).unwrap(),
        opponent: rng.choice(opponents).unwrap(),
        side: any_seat(rng),
        names: BySeat([(); 2].map(|()| rng.bool().then(|| any_name(rng)))),
        renames: BySeat([(); 2].map(|()| rng.choice([None, Some(false), Some(true)]).unwrap())),
    }
}
