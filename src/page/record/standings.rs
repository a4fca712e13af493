//! The standings, and what a person's page adds to them.

use std::{cmp::Reverse, collections::HashMap};

use bee_and_sunflower::{
    game::Game,
    people::{DisplayName, Person, Player, Tally},
    tournament::Level,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// From 1. Those with the same wins and cups share a place.
    pub place: usize,
    pub player: Player,
    pub called: DisplayName,
    /// They play from another device.
    pub is_friend: bool,
    pub tally: Tally,
}

pub fn rows(game: &Game) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for (player, tally) in game.standings() {
        let level =
            rows.last().filter(|above| (above.tally.won, above.tally.cups) == (tally.won, tally.cups));
        let place = level.map_or(rows.len() + 1, |above| above.place);
        let is_friend = player.person().is_some_and(|person| game.is_friend(person));
        rows.push(Row { place, player, called: game.name_of_player(player), is_friend, tally });
    }
    rows
}

/// How a player has done against one opponent.
#[derive(Clone, Debug, PartialEq)]
pub struct Rival {
    pub called: DisplayName,
    pub won: u32,
    pub lost: u32,
}

/// How many people a page lists as rivals.
const RIVALS: usize = 5;

/// Wins and losses against each opponent.
fn meetings(game: &Game, player: Player) -> HashMap<Player, (u32, u32)> {
    let mut meetings: HashMap<Player, (u32, u32)> = HashMap::new();
    for result in game.latest_results(Some(player), usize::MAX) {
        let Some(seat) = game.seat_in(result, player) else { continue };
        let (won, lost) = meetings.entry(game.player_in(result, seat.other())).or_default();
        *if seat == result.champion() { won } else { lost } += 1;
    }
    meetings
}

/// The people whom a player has met most often, and each level of the computer that they have met.
pub fn rivals(game: &Game, player: Player) -> [Vec<Rival>; 2] {
    let meetings = meetings(game, player);
    let rival = |&opponent: &Player| {
        meetings.get(&opponent).map(|&(won, lost)| Rival { called: game.name_of_player(opponent), won, lost })
    };
    let mut people = Vec::from_iter(meetings.iter().filter(|(opponent, _)| opponent.person().is_some()));
    people.sort_unstable_by_key(|&(&opponent, &(won, lost))| (Reverse(won + lost), opponent));
    let people = people.into_iter().take(RIVALS).filter_map(|(opponent, _)| rival(opponent));
    let levels = Level::ALL.iter().filter_map(|&strength| rival(&Player::Computer(strength)));
    [people.collect(), levels.collect()]
}

/// An entry that could be the same person as another.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub person: Person,
    pub called: DisplayName,
    pub played: u32,
}

/// Everyone whom a person has never played: those whose names start most alike come first.
pub fn candidates(game: &Game, person: Person) -> Vec<Candidate> {
    let met = meetings(game, Player::Person(person));
    let mut others = game.people();
    let recorded = game.standings().into_iter().filter_map(|(player, _)| player.person());
    others.extend(recorded.filter(|&other| game.is_friend(other)));
    others.retain(|&other| other != person && !met.contains_key(&Player::Person(other)));

    let spelling = |person| match game.name_of(person) {
        DisplayName::Name(name) => name.to_lowercase(),
        _ => String::new(),
    };
    let own = spelling(person);
    others.sort_by_cached_key(|&other| {
        let name = spelling(other);
        (Reverse(name.chars().zip(own.chars()).take_while(|(a, b)| a == b).count()), name.is_empty(), name)
    });
    let played = |person| game.tally(Player::Person(person)).played;
    others
        .into_iter()
        .map(|person| Candidate { person, called: game.name_of(person), played: played(person) })
        .collect()
}
