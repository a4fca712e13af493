//! The sentences that more than one part of an event says.

use model::{
    changes::Action,
    event::{Event, EventAct, EventKind, Pairing, PairingId},
};
use rules::Seat;

use super::NamedEvent;
use crate::{
    table::{
        Intent,
        view::{ActionBarView, narration},
    },
    words::{Message, say},
};

/// How many missing results are named. The rest are counted.
const NAMED: usize = 3;

/// What a round of a league or a stage of a cup is called.
pub fn round_title(event: &Event, round: u8) -> Message {
    let later = event.rounds().saturating_sub(usize::from(round) + 1);
    match (event.kind(), later) {
        (EventKind::League, _) => say("league.round").with("round", round + 1),
        (EventKind::Cup, 0) => say("cup.final"),
        (EventKind::Cup, 1) => say("cup.semi-finals"),
        (EventKind::Cup, 2) => say("cup.quarter-finals"),
        (EventKind::Cup, _) => say("cup.last").with("number", 2_usize << later),
    }
}

fn list(items: impl Iterator<Item = Message>) -> Option<Message> {
    items.reduce(|first, next| say("event.list").with("first", first).with("next", next))
}

pub fn title(named: &NamedEvent) -> Message {
    match (named.event.kind(), &named.event.winners()[..]) {
        (EventKind::Cup, &[winner]) => say("header.cup-won").with("name", named.name(winner)),
        (EventKind::Cup, _) => narration::titled(named.title.as_deref(), say("cup.title")),
        (EventKind::League, &[winner]) => say("league.won").with("name", named.name(winner)),
        (EventKind::League, []) if named.title.is_some() => {
            narration::titled(named.title.as_deref(), say("league.round").with("round", named.event.rounds()))
        }
        (EventKind::League, []) => say("league.title").with("round", named.event.rounds()),
        (EventKind::League, winners) => say("league.shared").count(winners.len()),
    }
}

/// The quieter line below the title.
pub fn detail(named: &NamedEvent) -> Message {
    let event = &named.event;
    let terms = named.event.terms();
    let progress = match event.ready().count() {
        _ if event.is_over() => say("event.players").count(event.entrants().count()),
        0 if event.have_all_met() => say("league.all-met"),
        0 => say("event.all-in"),
        waiting => say("event.to-come").count(waiting),
    };
    let rules = narration::rules(terms.rules);
    let detail = say("event.detail").with("rules", rules).with("goal", terms.wins).with("progress", progress);
    // Once it is over, the line above names the winner and not the event.
    if event.is_over() { narration::titled(named.title.as_deref(), detail) } else { detail }
}

/// Where the match on the board belongs.
pub fn place_of(named: &NamedEvent, id: PairingId) -> Message {
    let round = round_title(&named.event, id.round);
    match named.event.kind() {
        EventKind::Cup => round,
        EventKind::League => say("league.place").with("round", round).with("desk", id.desk + 1),
    }
}

/// Who plays after the match on the board.
pub fn up_next(named: &NamedEvent, on_board: PairingId) -> Option<Message> {
    if named.event.kind() != EventKind::Cup {
        return None;
    }
    let next = named.event.ready().find(|pairing| pairing.id != on_board)?;
    with_pair(named, say("cup.next"), &next)
}

/// The tournament's action bar, with the event's news once the match is over.
pub fn bar(named: &NamedEvent, on_board: &Pairing, mut bar: ActionBarView) -> ActionBarView {
    if on_board.verdict.is_some() {
        bar.narration.extend(if named.event.is_over() {
            Some(title(named))
        } else {
            up_next(named, on_board.id)
        });
    }
    // Hide `End game`, which would end the whole league and not just this match.
    if named.event.kind() == EventKind::League {
        let end_game = Some(Intent::Act(Action::EndGame(named.game)));
        for control in &mut bar.controls {
            control.take_if(|control| control.intent == end_game);
        }
    }
    bar
}

/// Which results the next round waits for.
pub fn missing(named: &NamedEvent) -> Option<Message> {
    let missing = Vec::from_iter(named.event.ready());
    let desk =
        |pairing: &Pairing| with_pair(named, say("league.desk").with("desk", pairing.id.desk + 1), pairing);
    let numbers = missing.iter().map(|pairing| say("league.number").with("desk", pairing.id.desk + 1));
    Some(if missing.len() <= NAMED {
        say("league.missing").with("desks", list(missing.iter().filter_map(desk))?)
    } else {
        say("league.missing-desks").with("desks", list(numbers)?)
    })
}

/// What to know before ending a league that has results to come.
pub fn ending_warning(named: &NamedEvent) -> Vec<Message> {
    let mut ended = named.event.clone();
    let drops_round = ended.apply(EventAct::End).is_ok() && ended.rounds() < named.event.rounds();
    missing(named)
        .into_iter()
        .chain([say(if drops_round { "league.ending-drops" } else { "league.ending-keeps" })])
        .collect()
}

/// Fills `{{name}}` and `{{other}}`.
pub(super) fn with_pair(named: &NamedEvent, message: Message, pairing: &Pairing) -> Option<Message> {
    let names = pairing.pair()?.map(|entrant| named.name(entrant));
    Some(message.with("name", names[Seat::Bee].clone()).with("other", names[Seat::Sunflower].clone()))
}
