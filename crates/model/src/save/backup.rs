//! Everything as one file, and reading such a file.

use std::rc::Rc;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{FORMAT, Session, migrate};
use crate::{
    facts::{Fact, Facts, Here, Shown, Statement, Subject},
    sorting::CompactSort,
    tournament::{MOVE_LIMIT, ROUND_LIMIT},
};

/// The largest backup that is read, in bytes.
pub const BACKUP_LIMIT: usize = 20 * 1024 * 1024;

/// Marks a file as a backup of this game.
const GAME: &str = "bee-and-sunflower";

/// The facts that one device shares with another, with its settings and its board. Games with a friend
/// are left out, as their invitations are secrets.
#[derive(Clone, Debug)]
pub struct Backup {
    pub(crate) facts: Facts,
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
    /// It holds the entry and the field, such as `facts[2].says.game.score`.
    #[error("the file is damaged at {0}")]
    Impossible(String),
    #[error("a tournament has over {ROUND_LIMIT} rounds or {MOVE_LIMIT} moves")]
    TooLong,
}

#[derive(Serialize)]
struct WrittenFile<'a> {
    game: &'static str,
    version: u32,
    facts: Vec<&'a Fact>,
    /// Lines that could not be read, for repair by hand. A restore passes over them.
    damaged: Vec<&'a String>,
}

#[derive(Deserialize)]
struct ReadFile {
    facts: Vec<Fact>,
}

impl Backup {
    /// Everything that a session knows, saved or not, as JSON.
    pub fn write(session: &Session) -> String {
        let data = session.data();
        let is_friends = |id| data.facts.get(Subject::FriendGame(id)).is_some();
        let is_carried = |fact: &&Fact| match fact.subject() {
            Subject::Ended(game) => !is_friends(game),
            subject => subject.is_shared() || subject == Subject::Settings,
        };
        let mut here = Here::clone(&data.here);
        if matches!(here.shown, Shown::Game(id) if is_friends(id)) {
            here.shown = Shown::Game(here.blank.id);
        }
        let here = Fact { stamp: 0, says: Statement::Here(Box::new(here)) };
        let mut facts = Vec::from_iter(data.facts.all().map(Rc::as_ref).filter(is_carried).chain([&here]));
        facts.compact_sort_by_key(|fact| fact.stamp);
        let public = session.ledger.entries().filter(|(key, _)| !key.is_private);
        let damaged = public.flat_map(|(_, entry)| &entry.damaged).collect();
        serde_json::to_string(&WrittenFile { game: GAME, version: FORMAT, facts, damaged })
            .unwrap_or_default()
    }

    /// Reads a file of any format version, to be restored in this session. Nothing changes.
    ///
    /// # Errors
    /// If any of it is unsound.
    pub fn read(file: &[u8], session: &Session) -> Result<Self, BackupError> {
        if file.len() > BACKUP_LIMIT {
            return Err(BackupError::TooLarge);
        }
        // Some tools save an accent apart from its letter.
        let tree = parse(&session.platform().compose(text_of(file)?))?;
        if tree["game"] != GAME {
            return Err(BackupError::Foreign);
        }
        let facts = match tree["version"].as_u64() {
            Some(version) if version > FORMAT.into() => return Err(BackupError::Newer),
            Some(version @ 1..=3) => migrate::backup(version, &tree, session)?,
            Some(4) => typed::<ReadFile>(&tree)?.facts.into_iter().map(Rc::new).collect(),
            _ => return Err(BackupError::Impossible("version".into())),
        };
        for (index, fact) in facts.iter().enumerate() {
            match fact.impossible_field() {
                Some("stamp") => return Err(BackupError::Impossible(format!("facts[{index}].stamp"))),
                Some(field) => return Err(BackupError::Impossible(format!("facts[{index}].says.{field}"))),
                None => {}
            }
        }
        Ok(Self { facts: facts.iter().collect() })
    }
}

fn text_of(file: &[u8]) -> Result<&str, BackupError> {
    // UTF-16 spells the game's name with a zero beside each letter.
    let is_utf_16 = file.iter().take(2).any(|&byte| byte == 0);
    if let Ok(text) = str::from_utf8(file)
        && !is_utf_16
    {
        return Ok(text.trim_start_matches('\u{feff}'));
    }
    let letters: String = file.iter().filter(|&&byte| byte != 0).map(|&byte| char::from(byte)).collect();
    Err(if names_the_game(&letters) { BackupError::NotUtf8 } else { BackupError::Foreign })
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
            if tree.is_f64()
                && let Some(number) = tree.as_f64()
                && number as u64 as f64 == number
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
