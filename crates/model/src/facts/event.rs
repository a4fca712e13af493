//! A cup or a league, as facts.

use rules::{BySeat, Seat};
use serde::{Deserialize, Serialize};

use crate::{
    event::{Attendance, Cup, EventKind, TITLE_LIMIT, Terms, Verdict},
    id::Id,
    people::Person,
    sorting::CompactSort,
    tournament::{Moves, ROUNDS_TO_WIN},
};

/// Names an entrant on every device. Those of the opening are numbered from 0. A latecomer's number is
/// larger, and comes from their id, so that two devices can each add one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Number(pub u32);

/// Names a match on every device: its round or stage, the bee and the sunflower. A bye has its holder twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct MatchKey(pub u8, pub Number, pub Number);

/// One thing about an event.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum EventFact {
    /// How it began.
    Opening(Box<EventOpening>),
    /// Who a latecomer is, or who an entrant really was.
    Entrant(Number, Person),
    /// Whether an entrant takes part just now.
    Attendance(Number, Attendance),
    /// A league's round.
    Round(PairedRound),
    /// A desk that was added to this round for a latecomer. In a cup, the round is the event's own id.
    LateDesk(Id, BySeat<Number>),
    /// Whether the league was ended after this round.
    Over(Id, bool),
    /// A match that was begun in this round, and when; or that it is no longer under way.
    Board(MatchKey, Option<(Id, u64, Moves)>),
    /// How a match ended, if it was played.
    Verdict(StoredVerdict),
    /// The seat that was given a match. It counts only while nobody has played that match.
    Walkover(MatchKey, Option<Seat>),
    /// Nobody came to a match or a bye. It is about the same thing as a walkover, so each replaces the other.
    NoShow(MatchKey),
    /// What it is called.
    Title(String),
    /// An earlier format ended the league after this round, so its tiebreak decides the places there.
    EarlierTiebreak(Id),
}

/// What an [`EventFact`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "each is the subject of the fact with its name")]
pub enum EventSubject {
    Opening,
    Entrant(Number),
    Attendance(Number),
    Round(Id),
    LateDesk(Id, Number, Number),
    Over(Id),
    Board(MatchKey),
    Verdict(MatchKey),
    Walkover(MatchKey),
    Title,
    EarlierTiebreak(Id),
}

/// What is fixed when an event is drawn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EventOpening {
    pub(crate) terms: Terms,
    pub(crate) at: u64,
    /// In the order of their numbers.
    pub(crate) people: Vec<Person>,
    /// A cup's first stage. A league has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) cup: Option<Cup>,
    /// The id that an earlier format gave its trophy. Only an event from such a format has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) earlier_trophy: Option<Id>,
}

/// The pairings of a league's round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PairedRound {
    /// The round before it, or for the first the event's own id.
    pub(crate) after: Id,
    pub(crate) desks: Vec<BySeat<Number>>,
    pub(crate) bye: Option<Number>,
    /// The byes that withdrawals have added.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) more_byes: Vec<Number>,
}

/// A match's result. It is the record's result too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredVerdict {
    pub(crate) of: MatchKey,
    /// The id of the round in which it was given.
    pub(crate) round: Id,
    /// `None` once it has been taken back.
    pub(crate) is: Option<Verdict>,
    /// When it entered the record. A draw does not, and a result that was erased has left it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) at: Option<u64>,
    /// The match as it was played here. They outlast a correction, in case that was a slip.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) moves: Option<Moves>,
}

impl MatchKey {
    /// The id of its result.
    pub(crate) fn within(self, event: Id) -> Id {
        let Self(round, Number(bee), Number(sunflower)) = self;
        event.with(round.into()).with(bee.into()).with(sunflower.into())
    }
}

impl EventOpening {
    pub(crate) fn kind(&self) -> EventKind {
        if self.cup.is_some() { EventKind::Cup } else { EventKind::League }
    }
}

impl PairedRound {
    /// Two devices that pair alike give the round one id, and two that do not give it two.
    pub(crate) fn id(&self) -> Id {
        let start = self.after.with(u64::from_be_bytes(*b"a round."));
        self.entrants().fold(start, |id, Number(number)| id.with(number.into()))
    }

    pub(crate) fn byes(&self) -> impl Iterator<Item = Number> {
        self.bye.iter().chain(&self.more_byes).copied()
    }

    fn entrants(&self) -> impl Iterator<Item = Number> {
        self.desks.iter().flat_map(|pair| pair.0).chain(self.byes())
    }

    fn is_sound(&self) -> bool {
        let mut entrants = Vec::from_iter(self.entrants());
        entrants.compact_sort();
        let has_nobody_twice = entrants.windows(2).all(|pair| pair[0] != pair[1]);
        has_nobody_twice && (2..=*EventKind::League.entrants().end()).contains(&entrants.len())
    }
}

impl EventFact {
    pub(crate) fn subject(&self) -> EventSubject {
        match self {
            Self::Opening(_) => EventSubject::Opening,
            Self::Entrant(number, _) => EventSubject::Entrant(*number),
            Self::Attendance(number, _) => EventSubject::Attendance(*number),
            Self::Round(round) => EventSubject::Round(round.id()),
            Self::LateDesk(round, BySeat([bee, sunflower])) => {
                EventSubject::LateDesk(*round, *bee, *sunflower)
            }
            Self::Over(round, _) => EventSubject::Over(*round),
            Self::Board(key, _) => EventSubject::Board(*key),
            Self::Verdict(verdict) => EventSubject::Verdict(verdict.of),
            Self::Walkover(key, _) | Self::NoShow(key) => EventSubject::Walkover(*key),
            Self::Title(_) => EventSubject::Title,
            Self::EarlierTiebreak(round) => EventSubject::EarlierTiebreak(*round),
        }
    }

    pub(super) fn impossible_field(&self) -> Option<&'static str> {
        let (is_sound, field) = match self {
            Self::Opening(opening) => {
                let count = opening.people.len();
                let is_drawn = opening.cup.as_ref().is_none_or(|cup| cup.is_sound(count));
                let has_goal = (1..=ROUNDS_TO_WIN).contains(&opening.terms.wins);
                (opening.kind().entrants().contains(&count) && is_drawn && has_goal, "event.opening")
            }
            Self::Round(round) => (round.is_sound(), "event.round"),
            Self::LateDesk(_, BySeat([bee, sunflower])) => (bee != sunflower, "event.late-desk"),
            Self::Board(_, Some((.., moves))) => {
                (moves.replay().is_some_and(|board| !board.is_won()), "event.board")
            }
            Self::Verdict(verdict) => (!verdict.is.is_some_and(Verdict::is_unplayed), "event.verdict"),
            Self::Title(title) => (title.chars().count() <= TITLE_LIMIT, "event.title"),
            _ => return None,
        };
        if is_sound { None } else { Some(field) }
    }
}
