//! Format 2's cup, which kept its draw and its verdicts in the order of play.

use super::formats::Cup;
use crate::{
    event::{Attendance, Event, EventAct, EventKind, Terms, Verdict},
    games::{EventMatch, Game, Mode},
    id::Id,
    tournament::ROUNDS_TO_WIN,
};

/// Makes the table's plain game the cup's, and returns the cup. `None` if it cannot have happened.
pub fn convert(cup: &Cup, game: &mut Game) -> Option<Event> {
    let people = cup.entrants.iter().map(|named| named.id.person()).collect::<Option<Vec<_>>>()?;
    let terms = Terms { rules: game.tournament.rules(), wins: ROUNDS_TO_WIN };
    let mut event = Event::new(EventKind::Cup, terms, &people).ok()?;
    let is_won = game.tournament.is_won();
    for (index, &(winner, conceded)) in cup.verdicts.iter().enumerate() {
        let pairing = event.ready().next()?;
        if let Some(conceded) = conceded {
            let result = Some(game.revision.0).filter(|_| is_won && index + 1 == cup.verdicts.len());
            (conceded < ROUNDS_TO_WIN)
                .then(|| event.decide(pairing.id, Some(Verdict::Played { winner, conceded, result })))?;
        } else {
            event.apply(EventAct::Mark(pairing.pair()?[winner.other()], Attendance::Absent)).ok()?;
        }
    }
    let on_board = if is_won { Some(event.latest()?) } else { event.ready().next() };

    // Each match had an id of its own, so only the draw shows that two saves hold one cup.
    let id = people.iter().fold(Id::of_text("cup"), |id, person| id.with(person.0.0));
    let trophy = cup.award.map_or(id, |(trophy, _)| trophy);
    (game.mode, game.id) =
        (Mode::Event(EventMatch::of(&event, on_board.map(|pairing| pairing.id), trophy)?), id);
    Some(event)
}
