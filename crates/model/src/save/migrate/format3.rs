//! Format 3, which had a key for each game, event, person, result and removal.

use std::collections::BTreeMap;

use rules::{BySeat, Level, Seat};
use serde::Deserialize;
use serde_json::{Value, from_str};

use super::{
    earlier::{Earlier, OldGame, OldProfile, OldRemoval, OldResult, WithKeys, stamp_of},
    event::OldEvent,
    old_store::OldKey,
};
use crate::{
    event::{Attendance, Draw, Event, PairingId, Terms, Verdict},
    facts::StoredFriendGame,
    games::{Game, Mode, Revision},
    id::Id,
    people::Person,
    record::Trophy,
    save::{BackupError, backup::typed},
    settings::Settings,
    tournament::{Moves, ROUNDS_TO_WIN, StoredTournament, Tournament},
};

#[derive(Deserialize)]
struct CurrentV3 {
    game: Id,
    people: BySeat<Person>,
    side: Seat,
}

#[derive(Deserialize)]
pub struct OldPuzzles {
    pub solved: Vec<u32>,
}

#[derive(Deserialize)]
struct GameV3 {
    id: Id,
    mode: ModeV3,
    tournament: StoredTournament,
    revision: Id,
    played_at: u64,
    owes_result: bool,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum ModeV3 {
    Together(BySeat<Person>),
    Computer { person: Person, side: Seat, level: Level },
    Event { on_board: Option<PairingId>, trophy: Id },
}

#[derive(Deserialize)]
struct EventV3 {
    terms: Terms,
    entrants: Vec<(Person, Attendance)>,
    draw: Draw,
    verdicts: Vec<(PairingId, VerdictV3)>,
    boards: Vec<(PairingId, Tournament)>,
    overruled: Vec<(PairingId, Tournament)>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum VerdictV3 {
    Played { winner: Seat, conceded: u8, result: Option<Id> },
    Entered(Seat),
    Draw,
    Walkover(Seat),
}

#[derive(Deserialize)]
struct BackupV3 {
    current: Option<Id>,
    games: Vec<GameV3>,
    events: BTreeMap<Id, EventV3>,
    settings: Settings,
    puzzles: OldPuzzles,
    people: Vec<OldProfile>,
    results: Vec<OldResult>,
    moves: BTreeMap<Id, Moves>,
    trophies: Vec<Trophy>,
}

pub fn backup(tree: &Value) -> Result<Earlier, BackupError> {
    let mut old: BackupV3 = typed(tree)?;
    let mut earlier = Earlier {
        board: old.current,
        profiles: old.people.into_iter().map(|profile| (profile.id, profile.into())).collect(),
        trophies: old.trophies.into_iter().map(WithKeys::from).collect(),
        settings: Some(old.settings),
        solved: old.puzzles.solved,
        ..Earlier::default()
    };
    let mut seen = BTreeMap::new();
    for (index, result) in old.results.iter().enumerate() {
        let is_twice = seen.insert(result.id, result).is_some_and(|other| other != result);
        if let Some(field) = if is_twice { Some("id") } else { result.impossible_field() } {
            return Err(BackupError::Impossible(format!("results[{index}].{field}")));
        }
        earlier.results.push(OldResult { moves: old.moves.remove(&result.id), ..result.clone() }.into());
    }
    for (index, game) in old.games.iter().enumerate() {
        if !add_game(&mut earlier, game, old.events.get(&game.id), Vec::new()) {
            return Err(BackupError::Impossible(format!("games[{index}]")));
        }
    }
    Ok(earlier)
}

/// Reads a store's keys, and returns those that are damaged. A game is passed over once it is `is_migrated`.
pub fn store<'a>(
    earlier: &mut Earlier,
    keys: &[&'a OldKey],
    is_migrated: &dyn Fn(Id) -> bool,
) -> Vec<&'a OldKey> {
    let of_kind = |kind| keys.iter().copied().filter(move |key| key.kind == kind);
    let by_id = |kind| BTreeMap::from_iter(of_kind(kind).map(|key| (key.id, key)));
    let (mut moves, mut events) = (by_id("moves"), by_id("event"));
    let mut damaged = Vec::new();
    for &key in keys.iter().filter(|key| !["moves", "event", "game"].contains(&&*key.kind)) {
        if add_entry(earlier, key).is_err() {
            damaged.push(key);
        }
    }
    for result in &mut earlier.results {
        let Some(key) = moves.remove(&Some(result.value.id)) else { continue };
        result.value.moves = from_str(&key.text).ok();
        match result.value.moves {
            Some(_) => result.keys.push(key.name.clone()),
            None => damaged.push(key),
        }
    }
    earlier.other_keys.extend(moves.into_values().map(|key| key.name.clone()));

    for key in of_kind("game") {
        let event = events.remove(&key.id);
        let own_keys = Vec::from_iter(event.into_iter().chain([key]));
        if key.id.is_some_and(is_migrated) && event.is_none() {
            earlier.other_keys.push(key.name.clone());
        } else if !add_stored_game(earlier, key, event, own_keys.iter().map(|key| key.name.clone()).collect())
        {
            damaged.extend(own_keys);
        }
    }
    damaged.extend(events.into_values());
    damaged
}

/// Fails if the entry is not sound.
fn add_entry(earlier: &mut Earlier, key: &OldKey) -> serde_json::Result<()> {
    let (text, keys) = (&key.text, vec![key.name.clone()]);
    match &*key.kind {
        "person" => {
            let value: OldProfile = from_str(text)?;
            earlier.profiles.insert(value.id, WithKeys { value, keys });
        }
        "result" => {
            let value: OldResult = from_str(text)?;
            if let Some(field) = value.impossible_field() {
                return Err(serde::de::Error::custom(field));
            }
            earlier.results.push(WithKeys { value, keys });
        }
        "trophy" => earlier.trophies.push(WithKeys { value: from_str(text)?, keys }),
        "removal" => earlier.removals.push(WithKeys { value: from_str::<OldRemoval>(text)?, keys }),
        kind => {
            match kind {
                "current" => {
                    let CurrentV3 { game, people, side } = from_str(text)?;
                    earlier.board = Some(game);
                    earlier.seats = Some((people, side));
                }
                "settings" => earlier.settings = Some(from_str(text)?),
                "puzzles" => earlier.solved = from_str::<OldPuzzles>(text)?.solved,
                "last-entrants" => earlier.last_entrants = Some(from_str(text)?),
                // It held only the way back from a restore, for a day.
                "restore" => {}
                _ => return Err(serde::de::Error::custom(kind)),
            }
            earlier.other_keys.extend(keys);
        }
    }
    Ok(())
}

/// Returns whether all of it is sound.
fn add_stored_game(earlier: &mut Earlier, key: &OldKey, event: Option<&OldKey>, keys: Vec<String>) -> bool {
    if let Ok(game) = from_str(&key.text) {
        return add_game(earlier, &game, event.and_then(|event| from_str(&event.text).ok()).as_ref(), keys);
    }
    let Some(game) = from_str(&key.text).ok().and_then(|stored: StoredFriendGame| stored.game()) else {
        return false;
    };
    earlier.games.push(WithKeys { value: OldGame { stamp: stamp_of(game.played_at), game }, keys });
    true
}

/// Returns whether all of it is sound. If not, the rounds before the first impossible one are added, with no keys.
fn add_game(earlier: &mut Earlier, old: &GameV3, event: Option<&EventV3>, keys: Vec<String>) -> bool {
    let &GameV3 { id, revision, played_at, .. } = old;
    let (tournament, is_whole) = old.tournament.replay();
    let (keys, stamp) = (if is_whole { keys } else { Vec::new() }, stamp_of(played_at));
    let mode = match old.mode {
        ModeV3::Together(BySeat([bee, sunflower])) if bee == sunflower => return false,
        ModeV3::Together(people) => Mode::Together(people),
        ModeV3::Computer { person, side, level } => Mode::Computer { person, side, level },
        ModeV3::Event { on_board, trophy } => {
            let Some((stored, event)) = event.and_then(|stored| Some((stored, stored.checked()?))) else {
                return false;
            };
            let played =
                stored.verdicts.iter().filter_map(|&(pairing, verdict)| Some((pairing, verdict.result()?)));
            let (played, finished_boards) = (played.collect(), stored.overruled.iter().cloned().collect());
            let mut value =
                OldEvent { id, event, played_at, stamp, trophy, on_board, played, finished_boards };
            if let Some(result) = value.observe(&tournament, revision) {
                earlier.add_champion(result, old.owes_result);
            }
            earlier.events.push(WithKeys { value, keys });
            return is_whole;
        }
    };
    if tournament.is_won() {
        earlier.add_champion(
            OldResult::of(revision, id, mode.players(), &tournament, played_at),
            old.owes_result,
        );
    }
    let game = Game { id, mode, tournament, revision: Revision(revision), played_at };
    earlier.games.push(WithKeys { value: OldGame { game, stamp }, keys });
    is_whole
}

impl VerdictV3 {
    fn convert(self) -> Verdict {
        match self {
            Self::Played { winner, conceded, .. } => Verdict::Played { winner, conceded },
            Self::Entered(winner) => Verdict::Entered(winner),
            Self::Draw => Verdict::Draw,
            Self::Walkover(winner) => Verdict::Walkover(winner),
        }
    }

    fn result(self) -> Option<Id> {
        if let Self::Played { result, .. } = self { result } else { None }
    }
}

impl EventV3 {
    /// The event, if it could have happened.
    fn checked(&self) -> Option<Event> {
        let mut event = Event::drawn(self.terms, self.entrants.clone(), self.draw.clone());
        event.verdicts = self.verdicts.iter().map(|&(id, verdict)| (id, verdict.convert())).collect();
        event.boards = self.boards.clone();
        let is_drawn = match &self.draw {
            Draw::Cup(cup) => cup.is_sound(self.entrants.len()),
            Draw::League(league) => league.is_sound(self.entrants.len()),
        };
        if !is_drawn
            || event.kind().check(&event.people()).is_err()
            || !(1..=ROUNDS_TO_WIN).contains(&self.terms.wins)
        {
            return None;
        }

        let mut matches = event.pairings();
        matches.retain(|pairing| pairing.pair().is_some());
        let possible =
            matches.iter().filter_map(|pairing| pairing.verdict).filter(|&verdict| event.allows(verdict));
        let is_begun = |board: &&Tournament| board.goal() == self.terms.wins && !board.is_won();
        let begun = matches.iter().filter_map(|pairing| event.board(pairing.id)).filter(is_begun);
        if (possible.count(), begun.count()) == (event.verdicts.len(), event.boards.len()) {
            Some(event)
        } else {
            None
        }
    }
}
