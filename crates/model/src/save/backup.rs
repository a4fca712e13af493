//! Everything as one file, and reading such a file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{FORMAT, Key, Kind, Puzzles, Session, Settings, Transaction, migrate};
use crate::{
    event::Event,
    games::Game,
    id::Id,
    people::Profile,
    record::{TournamentResult, Trophy},
    tournament::{MOVE_LIMIT, Moves, ROUND_LIMIT},
};

/// The largest backup that is read, in bytes.
pub const BACKUP_LIMIT: usize = 20 * 1024 * 1024;

/// Marks a file as a backup of this game.
const GAME: &str = "bee-and-sunflower";

/// All but what has been removed, and games with a friend, whose invitations are secrets.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backup {
    /// The game that was on the board.
    pub(crate) current: Option<Id>,
    pub(crate) games: Vec<Game>,
    /// The cup or league of each game that is one.
    pub(crate) events: BTreeMap<Id, Event>,
    pub(crate) settings: Settings,
    pub(crate) puzzles: Puzzles,
    pub(crate) people: Vec<Profile>,
    pub(crate) results: Vec<TournamentResult>,
    pub(crate) moves: BTreeMap<Id, Moves>,
    pub(crate) trophies: Vec<Trophy>,
}

/// Why a file cannot be restored.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each has its message")]
pub enum BackupError {
    #[error("the file is larger than {BACKUP_LIMIT} bytes")]
    TooLarge,
    #[error("the file is not UTF-8")]
    NotUtf8,
    #[error("the file is not a backup of this game")]
    Foreign,
    #[error("a newer version of the game made the file")]
    Newer,
    #[error("the file is damaged at line {line}, column {column}")]
    Malformed { line: usize, column: usize },
    /// It holds the entry and the field, such as `results[2].score`.
    #[error("the file is damaged at {0}")]
    Impossible(String),
    #[error("a tournament has over {ROUND_LIMIT} rounds or {MOVE_LIMIT} moves")]
    TooLong,
}

#[derive(Serialize)]
struct File {
    game: &'static str,
    version: u32,
    #[serde(flatten)]
    backup: Backup,
    /// Text that was set aside, for repair by hand. A restore passes over it.
    damaged: Vec<String>,
}

impl Session {
    /// Everything that this session knows, saved or not, as JSON.
    pub fn backup(&self) -> String {
        let tx = self.begin();
        let damaged =
            tx.ids(Kind::Damaged).into_iter().filter_map(|id| tx.text(Key(Kind::Damaged, id))).collect();
        serde_json::to_string(&File { game: GAME, version: FORMAT, backup: Backup::of(&tx), damaged })
            .unwrap_or_default()
    }

    /// Reads a file of any format version. Nothing changes.
    ///
    /// # Errors
    /// If any of it is unsound.
    pub fn read_backup(&self, file: &[u8]) -> Result<Backup, BackupError> {
        if file.len() > BACKUP_LIMIT {
            return Err(BackupError::TooLarge);
        }
        let Some(text) = str::from_utf8(file).ok().filter(|_| file.iter().take(2).all(|&byte| byte != 0))
        else {
            // UTF-16 spells the game's name with a zero beside each letter.
            let letters: String =
                file.iter().filter(|&&byte| byte != 0).map(|&byte| char::from(byte)).collect();
            return Err(if names_the_game(&letters) { BackupError::NotUtf8 } else { BackupError::Foreign });
        };
        // Some tools save an accent apart from its letter.
        let tree = parse(&self.platform().compose(text.trim_start_matches('\u{feff}')))?;
        let backup = match tree["version"].as_u64() {
            _ if tree["game"] != GAME => return Err(BackupError::Foreign),
            Some(version) if version > FORMAT.into() => return Err(BackupError::Newer),
            Some(1 | 2) => migrate::backup(&tree, self.platform())?,
            Some(3) => typed(&tree)?,
            _ => return Err(BackupError::Impossible("version".into())),
        };
        backup.impossible_field().map_or(Ok(backup), |field| Err(BackupError::Impossible(field)))
    }
}

impl Backup {
    fn of(tx: &Transaction) -> Self {
        let (data, record) = (tx.data(), &tx.data().record);
        let mut games =
            Vec::from_iter(data.set_aside().filter_map(|id| tx.read(id)).chain([Game::clone(&data.game)]));
        games.retain(|game| !game.mode.is_friend());
        let events: BTreeMap<Id, Event> =
            games.iter().filter_map(|game| Some((game.id, tx.read(game.id)?))).collect();
        games.retain(|game| game.mode.event().is_some() == events.contains_key(&game.id));
        let results = Vec::from_iter(record.latest_results(None, usize::MAX).into_iter().copied());
        let mut wanted: Vec<_> = data
            .game_ids()
            .iter()
            .zip(tx.people_by_game())
            .filter(|(id, _)| !record.is_ended(**id))
            .flat_map(|(_, people)| people)
            .collect();
        wanted.extend(data.people());
        // Someone who was renamed may have results on another device, if none here.
        let is_wanted = |profile: &&Profile| {
            let person = record.people().resolve(profile.id);
            let is_renamed = profile.named_at > 0 && record.removals().is_empty();
            record.has_played(person) || wanted.contains(&person) || is_renamed
        };
        let mut people = Vec::from_iter(record.people().all().filter(is_wanted).cloned());
        people.sort_unstable_by_key(|profile| profile.id);
        Self {
            current: Some(data.game.id).filter(|_| !data.game.mode.is_friend()),
            games,
            events,
            settings: Settings { backed_up_at: None, ..data.settings },
            puzzles: Puzzles::clone(&data.puzzles),
            people,
            moves: results.iter().filter_map(|result| Some((result.id, tx.read(result.id)?))).collect(),
            results,
            trophies: record.trophies().copied().collect(),
        }
    }

    fn impossible_field(&self) -> Option<String> {
        let mut seen = BTreeMap::new();
        for (index, result) in self.results.iter().enumerate() {
            let is_twice = seen.insert(result.id, result).is_some_and(|other| other != result);
            if let Some(field) = result.impossible_field().or(is_twice.then_some("id")) {
                return Some(format!("results[{index}].{field}"));
            }
        }
        let is_unsound = |game: &Game| {
            game.mode.is_friend() || game.mode.event().is_some() != self.events.contains_key(&game.id)
        };
        (!self.puzzles.solved.is_sorted_by(|one, next| one < next))
            .then(|| "puzzles.solved".into())
            .or_else(|| Some(format!("games[{}].mode", self.games.iter().position(is_unsound)?)))
    }
}

/// A file that is cut short still names the game in quotes.
fn names_the_game(text: &str) -> bool {
    text.split('"').any(|word| word == GAME)
}

fn parse(text: &str) -> Result<Value, BackupError> {
    let mut tree = serde_json::from_str(text).map_err(|error| {
        // The parser counts bytes, and an editor characters.
        let line = text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or_default();
        let column = line.char_indices().take_while(|&(at, _)| at < error.column()).count().max(1);
        if names_the_game(text) {
            BackupError::Malformed { line: error.line(), column }
        } else {
            BackupError::Foreign
        }
    })?;
    tidy(&mut tree)?;
    Ok(tree)
}

/// Reads `1.0` and `1.79e12` as the whole numbers that they spell, and refuses a tournament that is too
/// long before it is replayed.
fn tidy(tree: &mut Value) -> Result<(), BackupError> {
    if let Some(rounds) = tree.get("rounds").and_then(Value::as_array) {
        let moves: usize = rounds.iter().filter_map(|round| round["moves"].as_array()).map(Vec::len).sum();
        if rounds.len() > ROUND_LIMIT || moves > MOVE_LIMIT {
            return Err(BackupError::TooLong);
        }
    }
    match tree {
        Value::Array(items) => items.iter_mut().try_for_each(tidy),
        Value::Object(fields) => fields.values_mut().try_for_each(tidy),
        _ => {
            if let Some(number) =
                tree.as_f64().filter(|&number| tree.is_f64() && number as u64 as f64 == number)
            {
                *tree = (number as u64).into();
            }
            Ok(())
        }
    }
}

pub(super) fn typed<T: DeserializeOwned>(tree: &Value) -> Result<T, BackupError> {
    serde_path_to_error::deserialize(tree).map_err(|error| {
        let (path, cause) = (error.path().to_string(), error.into_inner().to_string());
        // A missing field has no path of its own.
        let missing = cause.strip_prefix("missing field `").and_then(|rest| rest.strip_suffix('`'));
        BackupError::Impossible(
            missing.map_or(path.clone(), |field| format!("{path}.{field}").trim_start_matches('.').into()),
        )
    })
}
