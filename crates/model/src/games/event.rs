//! An event, as one game among the others.

use rules::BySeat;

use crate::{
    event::{Event, EventKind, PairingId},
    people::Person,
};

/// What the board shows of an [`Event`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EventMatch {
    /// Who has each seat, or had it last.
    pub people: BySeat<Person>,
    /// The pairing on the board. With none, the event's own screen shows in place of the board.
    pub on_board: Option<PairingId>,
    /// How far the event has come.
    pub progress: Progress,
    /// How many people it has.
    pub entrants: u32,
    /// What it was called, if anything.
    pub title: Option<String>,
}

impl EventMatch {
    /// An event as a game's mode, with a pairing on the board or none.
    pub(crate) fn of(event: &Event, on_board: Option<PairingId>) -> Option<Self> {
        let pair = match on_board {
            Some(id) => event.pairing(id)?.pair()?,
            None => BySeat(*Vec::from_iter(event.entrants()).first_chunk()?),
        };
        let round = event.rounds() as u8;
        let progress = match (event.kind(), event.is_over()) {
            (EventKind::Cup, false) => Progress::Cup,
            (EventKind::Cup, true) => Progress::CupWon(event.person(*event.winners().first()?)),
            (EventKind::League, false) => Progress::League(round),
            (EventKind::League, true) => Progress::LeagueEnded(round),
        };
        let (people, entrants) = (pair.map(|entrant| event.person(entrant)), event.entrants().count() as u32);
        Some(Self { people, on_board, progress, entrants, title: None })
    }
}

/// How far an event has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// A cup that has no winner yet.
    Cup,
    /// A cup that this person won.
    CupWon(Person),
    /// A league in this round, from 1.
    League(u8),
    /// A league that ended after this round.
    LeagueEnded(u8),
}

impl Progress {
    /// Whether it is a cup or a league.
    pub fn kind(self) -> EventKind {
        match self {
            Self::Cup | Self::CupWon(_) => EventKind::Cup,
            Self::League(_) | Self::LeagueEnded(_) => EventKind::League,
        }
    }

    /// Whether the event is over.
    pub fn is_over(self) -> bool {
        matches!(self, Self::CupWon(_) | Self::LeagueEnded(_))
    }

    /// Who won the cup.
    pub fn cup_winner(self) -> Option<Person> {
        if let Self::CupWon(winner) = self { Some(winner) } else { None }
    }

    /// The league's latest round, from 1.
    pub fn league_round(self) -> Option<u8> {
        if let Self::League(round) | Self::LeagueEnded(round) = self { Some(round) } else { None }
    }
}
