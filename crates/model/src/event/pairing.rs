//! Two entrants who meet, and how it ended. The cup and the league share these.

use rules::{BySeat, Seat};
use serde::{Deserialize, Serialize};

use crate::id::Id;

/// Someone's place among the entrants of one event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Entrant(pub(super) u8);

impl Entrant {
    /// The first `count` entrants of any event.
    pub(crate) fn first(count: usize) -> impl Iterator<Item = Self> {
        (0..=u8::MAX).take(count).map(Self)
    }

    /// Where they are in a list that has an item for each entrant.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Whether an entrant takes part just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Attendance {
    /// They play.
    Present,
    /// They do not play, but keep their place in the standings.
    Absent,
    /// They do not play, and have no place in a league's standings.
    Withdrawn,
}

/// Names one pairing of an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PairingId {
    /// The round of a league or the stage of a cup, from 0.
    pub round: u8,
    /// Its place in that round, from 0.
    pub desk: u8,
}

impl PairingId {
    /// The id by which earlier formats named it in the record.
    pub(crate) fn within(self, game: Id) -> Id {
        game.with(u64::from_be_bytes(*b"pairings")).with(self.round.into()).with(self.desk.into())
    }
}

/// One of the two places in a pairing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// This entrant has it.
    Taken(Entrant),
    /// It waits for the winner of an earlier match.
    Open,
    /// Nobody has it, so the other entrant wins.
    Bye,
}

impl Slot {
    /// Who has it.
    pub fn entrant(self) -> Option<Entrant> {
        match self {
            Self::Taken(entrant) => Some(entrant),
            Self::Open | Self::Bye => None,
        }
    }
}

/// How a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// It was played on this screen.
    Played {
        /// The seat that won.
        winner: Seat,
        /// The rounds that the loser won.
        conceded: u8,
    },
    /// It was played at a desk, and this seat won.
    Entered(Seat),
    /// It was played at a desk, and drawn. A cup has no draws.
    Draw,
    /// This seat won, as the other was not there.
    Walkover(Seat),
    /// Nobody was there: neither of the two, or not the holder of a bye. It scores nothing.
    NoShow,
}

impl Verdict {
    /// The seat that won.
    pub fn winner(self) -> Option<Seat> {
        match self {
            Self::Played { winner, .. } | Self::Entered(winner) | Self::Walkover(winner) => Some(winner),
            Self::Draw | Self::NoShow => None,
        }
    }

    /// Whether nobody played.
    pub fn is_unplayed(self) -> bool {
        matches!(self, Self::Walkover(_) | Self::NoShow)
    }
}

/// One match of an event, or a bye. The bee opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    /// Which one it is.
    pub id: PairingId,
    /// Who plays it.
    pub slots: BySeat<Slot>,
    /// `None` until it has been decided, and for a bye whose holder is there.
    pub verdict: Option<Verdict>,
}

impl Pairing {
    /// Both entrants, once they are known.
    pub fn pair(&self) -> Option<BySeat<Entrant>> {
        Some(BySeat([self.slots[Seat::Bee].entrant()?, self.slots[Seat::Sunflower].entrant()?]))
    }

    /// Whether a slot stays empty.
    pub fn is_bye(&self) -> bool {
        self.slots.0.contains(&Slot::Bye)
    }

    /// Whether both entrants are known, and it has no verdict.
    pub fn is_ready(&self) -> bool {
        self.pair().is_some() && self.verdict.is_none()
    }

    /// The seat that won, by a verdict or a bye.
    pub fn winning_seat(&self) -> Option<Seat> {
        match (self.verdict, self.slots.0) {
            (Some(verdict), _) => verdict.winner(),
            (None, [Slot::Taken(_), Slot::Bye]) => Some(Seat::Bee),
            (None, [Slot::Bye, Slot::Taken(_)]) => Some(Seat::Sunflower),
            (None, _) => None,
        }
    }

    /// Who won, by a verdict or a bye.
    pub fn winner(&self) -> Option<Entrant> {
        self.slots[self.winning_seat()?].entrant()
    }

    /// Who is in it, so far.
    pub fn entrants(&self) -> impl Iterator<Item = Entrant> + use<> {
        self.slots.0.into_iter().filter_map(Slot::entrant)
    }

    /// Who gave it away, after a walkover.
    pub fn absentee(&self) -> Option<Entrant> {
        let Some(Verdict::Walkover(winner)) = self.verdict else { return None };
        self.slots[winner.other()].entrant()
    }

    /// An entrant's seat, if they are in it.
    pub fn seat_of(&self, entrant: Entrant) -> Option<Seat> {
        self.slots.find(|&slot| slot == Slot::Taken(entrant))
    }
}
