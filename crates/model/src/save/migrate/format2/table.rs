//! The one game that formats 1 and 2 held: a plain one, a cup, or one with a friend.

use rules::{BySeat, Seat};

use super::{ReaderV2, cup, friend, stored::TableV2};
use crate::{
    facts::UNDATED,
    games::{FriendGame, Game, Mode, Revision, Stage},
    id::Id,
    people::{Name, Person},
    remote::{self, Cipher},
    save::migrate::earlier::{OldGame, OldProfile, OldResult, WithKeys},
    tournament::{ROUNDS_TO_WIN, StoredTournament},
};

/// Returns the id of its game, or else the field that cannot be right. As much as is sound is added even
/// then, with no keys.
pub(super) fn add_table(
    reader: &mut ReaderV2,
    table: &TableV2,
    keys: Vec<String>,
    may_show: bool,
) -> Result<Id, &'static str> {
    let [Some(bee), Some(sunflower)] = table.people.0.each_ref().map(|named| named.id.person()) else {
        return Err("people");
    };
    if bee == sunflower {
        return Err("people");
    }
    let (people, side) = (BySeat([bee, sunflower]), table.side.unwrap_or(Seat::Bee));
    let (game, is_whole) = plain_game(reader, table, people, side);
    if may_show {
        add_champion(reader, table, &game);
    }

    let cup = table.cup.as_ref().map(|cup| cup::convert(cup, &game));
    let with_friend = table.link.as_ref().map(|link| with_friend(reader, table, link, &game));
    let fault = match (&cup, &with_friend) {
        _ if !is_whole => Some("rounds"),
        (Some(None), _) => Some("cup"),
        (None, Some(None)) => Some("link"),
        _ => None,
    };
    let keys = if fault.is_none() { keys } else { Vec::new() };
    let id = if let Some(value) = cup.flatten() {
        let id = value.id;
        reader.earlier.events.push(WithKeys { value, keys });
        id
    } else {
        let game = with_friend.flatten().unwrap_or(game);
        let id = game.id;
        reader.earlier.games.push(WithKeys { value: OldGame { game, stamp: UNDATED }, keys });
        id
    };
    if may_show && reader.earlier.board.is_none() {
        reader.earlier.board = Some(id);
        reader.earlier.seats = Some((people, side));
    }
    fault.map_or(Ok(id), Err)
}

/// The table's tournament as far as its rounds can have happened, and whether that is all of them.
fn plain_game(reader: &ReaderV2, table: &TableV2, people: BySeat<Person>, side: Seat) -> (Game, bool) {
    let stored = StoredTournament { goal: ROUNDS_TO_WIN, opener: table.opener, rounds: table.rounds.clone() };
    let (tournament, is_whole) = stored.replay();
    let mode = match table.computer {
        Some(level) => Mode::Computer { person: people[side], side, level },
        None => Mode::Together(people),
    };
    let revision = Revision(if tournament.is_won() { table.id } else { table.moment });
    let played_at = table.won_at.unwrap_or(reader.platform.now());
    (Game { id: table.origin.unwrap_or(table.id), mode, tournament, revision, played_at }, is_whole)
}

fn add_champion(reader: &mut ReaderV2, table: &TableV2, game: &Game) {
    let is_watched = table.friends.0.iter().all(Option::is_some);
    if !game.tournament.is_won() || is_watched {
        return;
    }
    let players = BySeat::new(|seat| {
        table.friends[seat].as_ref().map_or(game.mode.players()[seat], |friend| friend.id)
    });
    let result = OldResult::of(table.id, game.id, players, &game.tournament, game.played_at);
    reader.earlier.add_champion(result, table.won_at.is_some());
}

fn with_friend(reader: &mut ReaderV2, table: &TableV2, link: &str, plain: &Game) -> Option<Game> {
    let remote = friend::convert(link, &plain.tournament)?;
    let people = BySeat::new(|seat| match &table.friends[seat] {
        Some(friend) => friend.id.person(),
        None if remote.seat() == Some(seat) => table.people[seat].id.person(),
        None => Some(add_awaited(reader, seat as u32 + 1)),
    });
    // The old ids could be worked back to the secret.
    let id = Cipher::new(remote.invitation()).game_id();
    let friend = FriendGame {
        people: BySeat([people[Seat::Bee]?, people[Seat::Sunflower]?]),
        filed: remote::results(&remote).iter().map(|(number, won)| (*number, won.score())).collect(),
        stage: Stage::Invited(remote.into()),
    };
    let tournament = friend.replay()?;
    Some(Game {
        id,
        mode: Mode::Friend(friend),
        tournament,
        revision: Revision(id),
        played_at: plain.played_at,
    })
}

fn add_awaited(reader: &mut ReaderV2, number: u32) -> Person {
    let person = Person::awaited(number);
    reader.earlier.profiles.insert(person, OldProfile::new(person, Name::numbered(number), true).into());
    person
}
