//! Model to stored form.

use serde::Serialize;

use super::{
    format,
    spelling::{Spelled, Whole},
};
use crate::{
    game::{Game, Part},
    id::Id,
    people::{Card, Person, Player, TournamentResult, Trophy},
    rules::Seat,
    tournament::{Cup, Round, Sitter, Table},
};

pub const VERSION: Whole = Whole(format::VERSION);

/// The text for a part, or `None` if the game does not have it.
pub fn entry(game: &Game, part: Part, follows: Option<Id>) -> Option<String> {
    Some(match part {
        Part::Table => json(&format::Table { follows: follows.map(Spelled), ..table(game, &game.table) }),
        Part::Settings => json(&settings(game)),
        Part::Puzzles => json(&puzzles(game)),
        Part::Result(id) => json(&finished(game, game.record.results.get(&id)?)),
        Part::Trophy(id) => json(&trophy(game, game.record.trophy(id)?)),
        Part::Card(person) => json(&card(person, game.directory.cards.get(&person)?)),
    })
}

pub fn json(value: &impl Serialize) -> String {
    // Strings, integers and lists always serialize.
    serde_json_wasm::to_string(value).unwrap_or_default()
}

pub fn table<'a>(game: &'a Game, table: &Table) -> format::Table<'a> {
    format::Table {
        version: VERSION,
        id: Spelled(table.id),
        origin: Some(Spelled(table.origin)),
        moment: Spelled(Id(table.moment.0)),
        people: table.people.0.map(|each| person(game, each)),
        side: Some(Spelled(table.side)),
        computer: match table.sitters[table.side.other()] {
            Sitter::Computer(strength) => Some(Spelled(strength)),
            _ => None,
        },
        friends: Seat::ALL.map(|seat| match table.sitters[seat] {
            Sitter::Friend(friend) => Some(person(game, friend)),
            _ => None,
        }),
        link: table.link.as_deref().map(str::to_owned),
        opener: Spelled(table.tournament.first_round().opener()),
        rounds: table.tournament.rounds().map(round).collect(),
        next_rules: table.next.map(|(rules, _)| Spelled(rules)),
        next_computer: table.next.and_then(|(_, computer)| computer).map(Spelled),
        won_at: table.won_at.map(Whole),
        cup: table.cup.as_ref().map(|each| cup(game, each)),
        borrowed: table.borrowed,
        follows: None,
    }
}

fn round(round: &Round) -> format::Round {
    format::Round {
        rules: Spelled(round.rules()),
        moves: round.moves().iter().map(|&square| small(square.into())).collect(),
        resigned: round.resigned().map(Spelled),
    }
}

fn small(number: u8) -> Whole {
    Whole(number.into())
}

fn cup<'a>(game: &'a Game, cup: &Cup) -> format::Cup<'a> {
    format::Cup {
        entrants: cup.entrants.iter().map(|&each| person(game, each)).collect(),
        verdicts: cup.verdicts.iter().map(|each| (Spelled(each.winner), each.conceded.map(small))).collect(),
        award: cup.award.map(|(id, at)| (Spelled(id), Whole(at))),
    }
}

fn person(game: &Game, person: Person) -> format::Player<'_> {
    player(game, Player::Person(person))
}

fn player(game: &Game, player: Player) -> format::Player<'_> {
    let card = player.person().and_then(|person| game.directory.cards.get(&person));
    let name = card.map_or_else(|| game.directory.text(player), |card| card.name.as_str());
    format::Player { id: Spelled(player), name: name.into(), friend: card.is_some_and(|card| card.friend) }
}

pub fn finished<'a>(game: &'a Game, finished: &TournamentResult) -> format::TournamentResult<'a> {
    format::TournamentResult {
        version: VERSION,
        id: Spelled(finished.id),
        origin: (finished.origin != finished.id).then_some(Spelled(finished.origin)),
        at: Whole(finished.at),
        rules: Spelled(finished.rules),
        players: finished.players.0.map(|each| player(game, each)),
        score: finished.score.0.map(small),
    }
}

pub fn trophy<'a>(game: &'a Game, trophy: &Trophy) -> format::Trophy<'a> {
    let winner = person(game, trophy.winner);
    format::Trophy { version: VERSION, id: Spelled(trophy.id), at: Whole(trophy.at), winner }
}

pub fn card(person: Person, card: &Card) -> format::Card {
    format::Card {
        version: VERSION,
        id: Some(Spelled(person)),
        name: card.name.as_str().into(),
        named_at: Some(Whole(card.named_at)),
        joined: card.joined.iter().copied().map(Spelled).collect(),
        friend: card.friend,
    }
}

pub fn settings(game: &Game) -> format::Settings {
    let crate::game::Settings { auto_clear, letters, helper, sound, numbers, language, guided } =
        game.settings;
    let (helper, language) = (helper.map(Spelled), language.map(Spelled));
    format::Settings { version: VERSION, auto_clear, letters, helper, sound, numbers, language, guided }
}

pub fn puzzles(game: &Game) -> format::Puzzles {
    format::Puzzles { version: VERSION, solved: game.solved.iter().map(|&day| Whole(day.into())).collect() }
}
