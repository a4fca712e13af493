//! The standings, and what a person's page adds to them.

use std::{cmp::Reverse, collections::HashMap};

use model::{
    people::{DisplayName, Person, Player},
    record::{Record, Tally},
    sorting::CompactSort,
};
use rules::BySeat;

#[derive(Clone, Debug, PartialEq)]
pub struct RecordRow {
    /// From 1. Those with the same wins and cups share a place.
    pub place: usize,
    pub player: Player,
    pub name: DisplayName,
    /// They play from another device.
    pub is_friend: bool,
    pub tally: Tally,
}

pub fn rows(record: &Record) -> Vec<RecordRow> {
    let mut rows: Vec<RecordRow> = Vec::new();
    for (player, tally) in record.standings() {
        let level =
            rows.last().filter(|above| (above.tally.won, above.tally.cups) == (tally.won, tally.cups));
        let place = level.map_or(rows.len() + 1, |above| above.place);
        let is_friend = player.person().is_some_and(|person| record.people().is_friend(person));
        rows.push(RecordRow { place, player, name: record.people().player_name(player), is_friend, tally });
    }
    rows
}

/// How a player has done against one opponent.
#[derive(Clone, Debug, PartialEq)]
pub struct Rival {
    pub name: DisplayName,
    pub won: u32,
    pub lost: u32,
}

/// Wins and losses against each opponent.
fn meetings(record: &Record, player: Player) -> HashMap<Player, (u32, u32)> {
    let mut meetings: HashMap<Player, (u32, u32)> = HashMap::new();
    for result in record.latest_results(Some(player), usize::MAX) {
        let Some(seat) = record.seat_in(result, player) else { continue };
        let (won, lost) = meetings.entry(record.players(result)[seat.other()]).or_default();
        if seat == result.champion() {
            *won += 1;
        } else {
            *lost += 1;
        }
    }
    meetings
}

/// The people whom a player has met, the most often first.
pub fn rivals(record: &Record, player: Player) -> Vec<Rival> {
    let mut people = Vec::from_iter(meetings(record, player));
    people.retain(|(opponent, _)| opponent.person().is_some());
    people.compact_sort_by_key(|&(opponent, (won, lost))| (Reverse(won + lost), opponent));
    let rival = |(opponent, (won, lost))| Rival { name: record.people().player_name(opponent), won, lost };
    people.into_iter().map(rival).collect()
}

/// The tournaments that two players have won against each other.
pub fn head_to_head(record: &Record, players: BySeat<Player>) -> BySeat<u32> {
    let [one, other] = players.map(|player| record.people().resolve_player(player)).0;
    let (won, lost) = meetings(record, one).get(&other).copied().unwrap_or_default();
    BySeat([won, lost])
}

/// The entries that were merged into a person, and brought results with them.
pub fn merged_entries(record: &Record, person: Person) -> Vec<(Person, DisplayName)> {
    let has_results =
        |entry| record.results().any(|result| result.players.0.contains(&Player::Person(entry)));
    let merged =
        record.people().all().filter(|each| each.merged_into == Some(person) && has_results(each.id));
    let mut entries = Vec::from_iter(merged.map(|profile| (profile.id, profile.name.display())));
    entries.compact_sort_by_key(|&(entry, _)| entry);
    entries
}

/// An entry that could be the same person as another.
#[derive(Clone, Debug, PartialEq)]
pub struct MergeCandidate {
    pub person: Person,
    pub name: DisplayName,
    pub played: u32,
}

/// Everyone whom a person has never played: those whose names start most alike come first.
pub fn candidates(record: &Record, person: Person, known: &[Person]) -> Vec<MergeCandidate> {
    let met = meetings(record, Player::Person(person));
    let mut others = known.to_vec();
    let recorded = record.standings().into_iter().filter_map(|(player, _)| player.person());
    others.extend(recorded.filter(|&other| record.people().is_friend(other)));
    others.retain(|&other| other != person && !met.contains_key(&Player::Person(other)));

    let spelling = |person| match record.people().name(person) {
        DisplayName::Name(name) => name.to_lowercase(),
        _ => String::new(),
    };
    let own = spelling(person);
    others.sort_by_cached_key(|&other| {
        let name = spelling(other);
        (Reverse(name.chars().zip(own.chars()).take_while(|(a, b)| a == b).count()), name.is_empty(), name)
    });
    let played = |person| record.tally(Player::Person(person)).played;
    others
        .into_iter()
        .map(|person| MergeCandidate { person, name: record.people().name(person), played: played(person) })
        .collect()
}
