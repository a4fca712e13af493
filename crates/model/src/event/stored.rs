//! An event that is read becomes one only if it could have happened.

use serde::Deserialize;
use thiserror::Error;

use super::{Attendance, Draw, Event, EventKind, PairingId, Terms, Verdict};
use crate::{
    people::Person,
    tournament::{ROUNDS_TO_WIN, Tournament},
};

#[derive(Deserialize)]
pub(super) struct Unchecked {
    terms: Terms,
    entrants: Vec<(Person, Attendance)>,
    draw: Draw,
    verdicts: Vec<(PairingId, Verdict)>,
    boards: Vec<(PairingId, Tournament)>,
    overruled: Vec<(PairingId, Tournament)>,
}

#[derive(Debug, Error)]
#[error("the event's {0} cannot be right")]
pub(super) struct Impossible(&'static str);

impl TryFrom<Unchecked> for Event {
    type Error = Impossible;

    fn try_from(
        Unchecked { terms, entrants, draw, verdicts, boards, overruled }: Unchecked,
    ) -> Result<Self, Impossible> {
        let event = Self { terms, entrants, draw, verdicts, boards, overruled };
        let require = |is_sound: bool, part| is_sound.then_some(()).ok_or(Impossible(part));

        let people = Vec::from_iter(event.entrants.iter().map(|&(person, _)| person));
        require(event.kind().check(&people).is_ok(), "entrants")?;
        require((1..=ROUNDS_TO_WIN).contains(&terms.wins), "terms")?;
        let is_drawn = match &event.draw {
            Draw::Cup(cup) => cup.is_sound(people.len()),
            Draw::League(league) => league.is_sound(people.len()),
        };
        require(is_drawn, "draw")?;

        let mut matches = event.pairings();
        matches.retain(|pairing| pairing.pair().is_some());
        let is_possible = |verdict: &Verdict| match *verdict {
            Verdict::Played { conceded, .. } => conceded < terms.wins,
            Verdict::Draw => event.kind() == EventKind::League,
            Verdict::Entered(_) | Verdict::Walkover(_) => true,
        };
        let possible = matches.iter().filter_map(|pairing| pairing.verdict).filter(is_possible);
        require(possible.count() == event.verdicts.len(), "verdicts")?;

        let is_begun = |board: &&Tournament| board.goal() == terms.wins && !board.is_won();
        let begun = matches.iter().filter_map(|pairing| event.board(pairing.id)).filter(is_begun);
        require(begun.count() == event.boards.len(), "boards")?;
        Ok(event)
    }
}
