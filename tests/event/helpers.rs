//! Short ways to run an event.

use model::{
    changes::event::{EventStep, RunEvent, StartEvent},
    event::{Entrant, Event, EventAct, EventKind, PairingId, Terms},
    id::Id,
    people::Person,
    save::Session,
    tournament::Tournament,
};
use rules::{Rules, Seat, Square};

pub fn numbered(number: usize) -> Person {
    Person(Id(number as u64))
}

pub fn event(kind: EventKind, count: usize) -> Event {
    let people: Vec<Person> = (0..count).map(numbered).collect();
    Event::new(kind, Terms { rules: Rules::Classic, wins: 1 }, &people).unwrap()
}

pub fn at(round: u8, desk: u8) -> PairingId {
    PairingId { round, desk }
}

pub fn seated(event: &Event, id: PairingId, seat: Seat) -> Entrant {
    event.pairing(id).unwrap().slots[seat].entrant().unwrap()
}

/// Enters a result for each pairing that is ready now.
pub fn enter_all(event: &mut Event, mut winner: impl FnMut() -> Option<Seat>) {
    for pairing in event.ready() {
        event.apply(EventAct::Enter(pairing.id, winner())).unwrap();
    }
}

pub fn any_result(rng: &mut fastrand::Rng) -> Option<Seat> {
    [Some(Seat::Bee), Some(Seat::Sunflower), None][rng.usize(..3)]
}

/// A pairing's board, after some more moves.
pub fn played(event: &Event, id: PairingId, moves: &[u8]) -> Tournament {
    let mut board = event.board_to_play(id);
    moves.iter().for_each(|&number| board.play(Square::try_from(number).unwrap()).unwrap());
    board
}

/// Running an event that is a session's game.
pub trait Run {
    /// Starts one that is first to 1, among `P1`, `P2` and so on.
    fn start_event(&mut self, kind: EventKind, count: usize);
    fn event(&self) -> Event;
    fn step(&mut self, step: EventStep);
    fn enter(&mut self, id: PairingId, winner: Option<Seat>);
}

impl Run for Session {
    fn start_event(&mut self, kind: EventKind, count: usize) {
        let names = (1..=count).map(|number| format!("P{number}")).collect();
        self.apply(StartEvent::new(kind, Terms { rules: Rules::Classic, wins: 1 }, names)).unwrap();
    }

    fn event(&self) -> Event {
        self.data().event(self.data().game.id).unwrap().event.clone()
    }

    #[track_caller]
    fn step(&mut self, step: EventStep) {
        self.apply(RunEvent(self.data().game.id, step)).unwrap();
    }

    #[track_caller]
    fn enter(&mut self, id: PairingId, winner: Option<Seat>) {
        self.step(EventStep::Act(EventAct::Enter(id, winner)));
    }
}
