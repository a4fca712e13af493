//! Format 2's cup, which kept its draw and its verdicts in the order of play.

use rules::QuickMap;

use super::stored::CupV2;
use crate::{
    event::{Attendance, Event, EventAct, EventKind, Terms, Verdict},
    facts::UNDATED,
    games::Game,
    id::Id,
    save::migrate::event::OldEvent,
    tournament::ROUNDS_TO_WIN,
};

/// The cup, with the table's game as its match on the board. `None` if it cannot have happened.
pub fn convert(cup: &CupV2, game: &Game) -> Option<OldEvent> {
    let people = cup.entrants.iter().map(|named| named.id.person()).collect::<Option<Vec<_>>>()?;
    let terms = Terms { rules: game.tournament.rules(), wins: ROUNDS_TO_WIN };
    let mut event = Event::new(EventKind::Cup, terms, &people).ok()?;
    for &(winner, conceded) in &cup.verdicts {
        let pairing = event.ready().next()?;
        match conceded {
            Some(ROUNDS_TO_WIN..) => return None,
            Some(conceded) => event.decide(pairing.id, Some(Verdict::Played { winner, conceded })),
            None => event.apply(EventAct::Mark(pairing.pair()?[winner.other()], Attendance::Absent)).ok()?,
        }
    }
    let on_board = if game.tournament.is_won() { Some(event.latest()?) } else { event.ready().next() };

    // Each match had an id of its own, so only the draw shows that two saves hold one cup.
    let id = people.iter().fold(Id::of_text("cup"), |id, person| id.with(person.0.0));
    let mut old = OldEvent {
        id,
        event,
        played_at: game.played_at,
        stamp: UNDATED,
        trophy: cup.award.map_or(id, |(trophy, _)| trophy),
        on_board: on_board.map(|pairing| pairing.id),
        played: QuickMap::default(),
        finished_boards: QuickMap::default(),
    };
    old.observe(&game.tournament, game.revision.0);
    Some(old)
}
