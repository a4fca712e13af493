//! Model to stored form.

use serde::Serialize;

use super::{
    format::{self, VERSION},
    word::Word,
};
use crate::{
    game::{Game, Part},
    host::Id,
    players::Player,
    record::Finished,
    round::Round,
};

/// The text for a part that the game has.
pub fn entry(game: &Game, part: Part) -> Option<String> {
    Some(match part {
        Part::Table => json(&table(game)),
        Part::Settings => json(&settings(game)),
        Part::Result(id) => json(&finished(game, game.record.get(id)?)),
        Part::Name(id) => {
            json(&format::Name { version: VERSION, name: game.players.name(Player::Person(id)).into() })
        }
    })
}

pub fn backup(game: &Game, damaged: Vec<String>) -> String {
    json(&format::Backup {
        game: format::GAME.into(),
        version: VERSION,
        table: table(game),
        settings: settings(game),
        results: game.results().into_iter().map(|result| finished(game, result)).collect(),
        damaged,
    })
}

fn json(value: &impl Serialize) -> String {
    // Strings, integers and lists always serialize.
    serde_json_wasm::to_string(value).unwrap_or_default()
}

fn table(game: &Game) -> format::Table {
    let table = &game.table;
    format::Table {
        version: VERSION,
        id: Word(table.id),
        moment: Word(Id(table.moment.0)),
        people: table.people.0.map(|id| player(game, Player::Person(id))),
        computer: table.computer.map(Word),
        opener: Word(table.tournament.first_round().opener()),
        rounds: table.tournament.rounds().map(round).collect(),
        next_rules: Word(table.next.rules),
        next_computer: table.next.computer.map(Word),
        won_at: table.won_at,
    }
}

fn round(round: &Round) -> format::Round {
    format::Round {
        rules: Word(round.rules()),
        moves: round.moves().iter().map(|&square| square.into()).collect(),
        resigned: round.resigned().map(Word),
    }
}

fn player(game: &Game, player: Player) -> format::Player {
    format::Player { id: Word(player), name: game.players.name(player).into() }
}

fn finished(game: &Game, finished: &Finished) -> format::Finished {
    format::Finished {
        version: VERSION,
        id: Word(finished.id),
        at: finished.at,
        rules: Word(finished.rules),
        players: finished.players.0.map(|each| player(game, each)),
        score: finished.score.0,
    }
}

fn settings(game: &Game) -> format::Settings {
    format::Settings {
        version: VERSION,
        auto_clear: game.settings.auto_clear,
        letters: game.settings.letters,
        helper: game.settings.helper.map(Word),
    }
}
