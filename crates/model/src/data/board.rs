//! Finding the game that is on the board, and any other.

use rules::{BySeat, Seat};

use super::AppData;
use crate::{
    facts::{Facts, Here, Shown, Stamp, Statement, StoredGame, Subject},
    games::Game,
    id::Id,
    people::{Person, Player},
};

/// If the store has lost which game is on the board, it is the one that was played last, or else an
/// empty board between its players.
pub(super) fn here(data: &AppData) -> Here {
    if let Some(Statement::Here(here)) = data.facts.says(Subject::Here) {
        return Here::clone(here);
    }
    let mut here = Here::clone(&data.first_visit);
    let games = data.facts.games().filter(|(_, game)| data.is_standing(game.id));
    let Some((_, latest)) = games.max_by_key(|&(stamp, game)| (stamp, game.id)) else { return here };
    for seat in Seat::ALL {
        if let Player::Person(person) = latest.players[seat]
            && matches!(data.facts.says(Subject::Name(person)), Some(Statement::Name(..)))
        {
            here.people[seat] = person;
        }
    }
    here.blank.players = here.people.map(Player::Person);
    if latest.score.is_none() {
        here.shown = Shown::Game(latest.id);
    }
    here
}

pub(super) fn game(data: &AppData) -> Option<Game> {
    let shown = match data.here.shown {
        Shown::Game(id) => stored_game(data, standing_copy(data, id)),
        Shown::Event(id, round, on_board) => {
            let family = data.events.get(&id).map(|family| &family.value);
            family.and_then(|family| family.copy_with(round)).and_then(|copy| copy.game(on_board))
        }
    };
    match shown {
        Some(game) if !data.is_ended(game.id) => Some(game),
        _ => data.here.blank.game(0),
    }
}

/// A copy that another continues gives way to that one.
fn standing_copy(data: &AppData, id: Id) -> Id {
    if data.is_standing(id) {
        return id;
    }
    let first_id = data.facts.game(id).map(|(_, game)| game.first_id());
    let copies =
        data.facts.games().filter(|(_, game)| Some(game.first_id()) == first_id && data.is_standing(game.id));
    copies.max_by_key(|&(stamp, game)| (stamp, game.id)).map_or(id, |(_, game)| game.id)
}

pub(super) fn stored_game(data: &AppData, id: Id) -> Option<Game> {
    if let Some((stamp, game)) = data.facts.game(id) {
        return corrected_game(&data.facts, stamp, game);
    }
    if let Some(Statement::FriendGame(game)) = data.facts.says(Subject::FriendGame(id)) {
        return game.game();
    }
    data.event(id)?.game(None)
}

fn corrected_game(facts: &Facts, stamp: Stamp, game: &StoredGame) -> Option<Game> {
    StoredGame { players: corrected_players(facts, game.id, game.players), ..game.clone() }.game(stamp)
}

/// Who had each seat of a game or a result, after any word that it was someone else.
pub(super) fn corrected_players(facts: &Facts, id: Id, players: BySeat<Player>) -> BySeat<Player> {
    BySeat::new(|seat| match facts.says(Subject::Player(id, seat)) {
        Some(Statement::Player(.., person)) => players[seat].map(|_| *person),
        _ => players[seat],
    })
}

/// Those who have a seat in a game, or a place in its event. No move is replayed.
pub(super) fn people_in(data: &AppData, id: Id) -> Vec<Person> {
    if let Some((_, game)) = data.facts.game(id) {
        return corrected_players(&data.facts, id, game.players)
            .0
            .into_iter()
            .filter_map(Player::person)
            .collect();
    }
    if let Some(Statement::FriendGame(game)) = data.facts.says(Subject::FriendGame(id)) {
        return game.friend.people.0.into();
    }
    data.event(id).map(|copy| copy.event.people()).unwrap_or_default()
}
