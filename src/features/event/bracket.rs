//! A cup's bracket, as cards and as sentences.

use model::{
    event::{Pairing, Slot, Verdict},
    people::DisplayName,
};
use rules::{BySeat, Seat};

use super::{NamedEvent, pairings, words::round_title};
use crate::words::{Message, Phrase, say};

#[derive(Clone, PartialEq)]
pub struct BracketStage {
    pub title: Message,
    pub ties: Vec<Tie>,
}

/// One match, as it is drawn.
#[derive(Clone, PartialEq)]
pub struct Tie {
    /// The same as a sentence.
    pub summary: Message,
    pub places: BySeat<Place>,
    pub winner: Option<Seat>,
    pub is_ready: bool,
}

#[derive(Clone, PartialEq)]
pub enum Place {
    /// A person, and the rounds that they won.
    Taken(DisplayName, Option<u8>),
    /// A person who gave the match away.
    Left(DisplayName),
    Open,
    Bye,
}

pub fn stages(named: &NamedEvent) -> Vec<BracketStage> {
    let stage = |pairings: &[Pairing]| BracketStage {
        title: round_title(&named.event, pairings.first().map_or(0, |first| first.id.round)),
        ties: pairings.iter().map(|pairing| tie(named, pairing)).collect(),
    };
    named.event.pairings().chunk_by(|one, next| one.id.round == next.id.round).map(stage).collect()
}

fn tie(named: &NamedEvent, pairing: &Pairing) -> Tie {
    let rounds_won = |seat: Seat| match pairing.verdict {
        Some(Verdict::Played { winner, .. }) if winner == seat => Some(named.event.terms().wins),
        Some(Verdict::Played { conceded, .. }) => Some(conceded),
        Some(_) => None,
        None => named.event.board(pairing.id).map(|board| board.score()[seat]),
    };
    let place = |seat: Seat| match pairing.slots[seat] {
        Slot::Taken(entrant)
            if pairing.verdict.is_some_and(Verdict::is_unplayed) && pairing.winner() != Some(entrant) =>
        {
            Place::Left(named.name(entrant))
        }
        Slot::Taken(entrant) => Place::Taken(named.name(entrant), rounds_won(seat)),
        Slot::Open => Place::Open,
        Slot::Bye => Place::Bye,
    };
    let name = |seat: Seat| match pairing.slots[seat].entrant() {
        Some(entrant) => Phrase::from(named.name(entrant)),
        None => say("cup.someone").into(),
    };
    let undecided = match pairing.slots.0 {
        _ if pairing.is_bye() && (pairing.verdict.is_some() || pairing.slots.0 == [Slot::Bye; 2]) => {
            say("cup.tie-empty")
        }
        [_, Slot::Bye] => say("cup.tie-bye"),
        [Slot::Bye, _] => say("cup.tie-bye").with("name", name(Seat::Sunflower)),
        [Slot::Open, Slot::Open] => say("cup.tie-open"),
        _ => say("cup.tie-later"),
    };
    let undecided = undecided.with("name", name(Seat::Bee)).with("other", name(Seat::Sunflower));
    Tie {
        summary: pairings::summary(named, pairing).unwrap_or(undecided),
        places: BySeat::new(place),
        winner: pairing.winning_seat(),
        is_ready: pairing.is_ready(),
    }
}
