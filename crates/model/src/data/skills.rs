//! Counting a person's rounds against the computer. No move is replayed, and nothing is counted until it is asked for.

use rules::{Level, RoundResult, Rules, Seat};

use super::{AppData, board::corrected_players};
use crate::{
    facts::StoredGame,
    id::{Id, QuickSet},
    people::{Person, Player},
    skill::{RoundNote, Skill},
    sorting::CompactSort,
};

/// One for each of [`Rules::ALL`].
pub fn skills(data: &AppData, person: Person) -> [Skill; 3] {
    let mut skills = Rules::ALL.map(Skill::new);
    // Copies of a game that went different ways have their first rounds in common.
    let mut counted = QuickSet::default();
    for (game, side, level) in games_against_the_computer(data, person) {
        let notes = if game.notes.is_empty() { notes_from_score(game, side) } else { game.notes.clone() };
        let mut past = game.first_id();
        for &note in &notes {
            past = past.with(Id::of_text(&String::from(note)).0);
            if counted.insert(past) {
                skills[note.rules as usize].add_round(note, level, game.at);
            }
        }
        let Some(score) = game.score else { continue };
        let record = skills[game.rules as usize].levels.entry(level).or_default();
        if score[side] > score[side.other()] {
            record.won += 1;
            record.is_beaten |=
                !notes.iter().any(|note| note.is_helped && note.result == Some(RoundResult::Won));
        } else {
            record.lost += 1;
        }
    }
    skills
}

/// Each with the person's side, in the order in which they were last played. To end a game takes no round back.
fn games_against_the_computer(data: &AppData, person: Person) -> Vec<(&StoredGame, Seat, Level)> {
    let people = data.record.people();
    let player = people.resolve_player(Player::Person(person));
    let mut games = Vec::new();
    for (stamp, game) in data.facts.games() {
        let players = corrected_players(&data.facts, game.id, game.players);
        let Some(side) = players.find(|&each| people.resolve_player(each) == player) else { continue };
        let Player::Computer(level) = players[side.other()] else { continue };
        let stands = match game.score {
            Some(_) => data.record.result(game.id).is_some() && !data.record.is_removed(game.id),
            None => data.is_standing(game.id),
        };
        if stands {
            games.push(((stamp, game.id), (game, side, level)));
        }
    }
    games.compact_sort_by_key(|&(order, _)| order);
    games.into_iter().map(|(_, game)| game).collect()
}

/// Earlier formats noted no rounds. Those of a result are taken from its score, with the wins and losses in turn.
fn notes_from_score(game: &StoredGame, side: Seat) -> Vec<RoundNote> {
    let Some(score) = game.score else { return Vec::new() };
    let mut notes = Vec::new();
    for round in 0..score[side].max(score[side.other()]) {
        for (seat, result) in [(side, RoundResult::Won), (side.other(), RoundResult::Lost)] {
            if round < score[seat] {
                notes.push(RoundNote { result: Some(result), ..RoundNote::new(game.rules) });
            }
        }
    }
    notes
}
