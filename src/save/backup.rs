//! The whole game as one file, and reading such a file.

use std::{error::Error, fmt};

use serde::Deserialize;

use super::{Session, decode::Reader, encode, format, spelling::Whole};
use crate::{
    game::Game,
    people::Card,
    platform::Platform,
    rules::BySeat,
    tournament::{MOVE_LIMIT, ROUND_LIMIT, Sitter, Tournament},
};

/// The largest backup that is read, in bytes.
pub const BACKUP_LIMIT: usize = 20 * 1024 * 1024;

/// A backup file that has been read and found sound.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup(pub(super) Game);

/// Why a file cannot be restored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadBackup {
    /// It is larger than [`BACKUP_LIMIT`].
    TooLarge,
    /// It was saved again in some other encoding.
    NotUtf8,
    /// It is some other kind of file.
    Foreign,
    /// A newer version of the game made it.
    Newer,
    /// Its text stops making sense here. Both count from 1.
    Malformed {
        /// The line.
        line: usize,
        /// The character within the line.
        column: usize,
    },
    /// This entry and field, such as `results[2].score`, holds something impossible.
    Impossible(String),
    /// Its tournament is past [`ROUND_LIMIT`] or [`MOVE_LIMIT`].
    TooLong,
}

impl Session {
    /// Everything that this session knows, saved or not, as JSON.
    pub fn backup(&self) -> String {
        let game = &self.game;
        let mut table = game.table.clone();
        if table.has_friend() {
            // Its link is a secret, and a match can be played from one device only.
            table.tournament = Tournament::new(table.rules(), table.tournament.first_round().opener());
            (table.sitters, table.link, table.won_at) = (BySeat([Sitter::Here; 2]), None, None);
        }
        // Someone who was renamed or joined may have results on another device, if none here.
        let mut everyone = game.everyone();
        let amended = game.directory.cards.iter().filter(|(_, card)| card.saved);
        everyone.extend(amended.map(|(&person, _)| game.directory.head(person)));
        let mut cards: Vec<_> = game.directory.cards.iter().collect();
        cards.retain(|&(&person, _)| everyone.contains(&game.directory.head(person)));
        cards.sort_unstable_by_key(|&(&person, _)| person);
        let people = cards.into_iter().map(|(&person, card)| {
            let joined = Vec::from_iter(Some(game.directory.head(person)).filter(|&head| head != person));
            encode::card(person, &Card { joined, ..card.clone() })
        });
        encode::json(&format::Backup {
            game: format::GAME.into(),
            version: encode::VERSION,
            table: encode::table(game, &table),
            settings: encode::settings(game),
            puzzles: Some(encode::puzzles(game)),
            people: people.collect(),
            results: game.results().into_iter().map(|each| encode::finished(game, each)).collect(),
            cups: game.record.trophies().iter().map(|each| encode::trophy(game, each)).collect(),
            damaged: self.outbox.damaged(),
        })
    }

    /// Reads a file of any format version. Nothing changes.
    ///
    /// # Errors
    /// If any of it is unsound.
    pub fn read_backup(&self, file: &[u8]) -> Result<Backup, BadBackup> {
        if file.len() > BACKUP_LIMIT {
            return Err(BadBackup::TooLarge);
        }
        let Some(text) = str::from_utf8(file).ok().filter(|_| file.iter().take(2).all(|&byte| byte != 0))
        else {
            // UTF-16 spells the game's name with a zero beside each letter.
            let letters: String =
                file.iter().filter(|&&byte| byte != 0).map(|&byte| char::from(byte)).collect();
            return Err(if names_the_game(&letters) { BadBackup::NotUtf8 } else { BadBackup::Foreign });
        };
        // Some tools save an accent apart from its letter.
        let text = self.platform.compose(text.trim_start_matches('\u{feff}'));
        decode(&parse(&text)?, &*self.platform).map(Backup)
    }
}

/// A file that is cut short still names the game in quotes.
fn names_the_game(text: &str) -> bool {
    text.split('"').any(|word| word == format::GAME)
}

fn parse(text: &str) -> Result<format::Backup<'_>, BadBackup> {
    #[derive(Deserialize)]
    struct Header {
        game: String,
        version: Whole,
    }

    match serde_json::from_str::<Header>(text) {
        Ok(header) if header.game != format::GAME => Err(BadBackup::Foreign),
        Ok(header) if header.version.0 > format::VERSION => Err(BadBackup::Newer),
        Err(_) if !names_the_game(text) => Err(BadBackup::Foreign),
        _ => serde_json::from_str(text).map_err(|error| {
            // The parser counts bytes, and an editor characters.
            let line = text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or_default();
            let column = line.char_indices().take_while(|&(at, _)| at < error.column()).count();
            BadBackup::Malformed { line: error.line(), column: column.max(1) }
        }),
    }
}

fn decode(stored: &format::Backup, platform: &dyn Platform) -> Result<Game, BadBackup> {
    let at = |entry: &'static str| move |field| BadBackup::Impossible(format!("{entry}.{field}"));
    let among =
        |list: &'static str, index| move |field| BadBackup::Impossible(format!("{list}[{index}].{field}"));
    if stored.version.0 == 0 {
        return Err(BadBackup::Impossible("version".into()));
    }
    if stored.table.rounds_within_limits() < stored.table.rounds.len() {
        return Err(BadBackup::TooLong);
    }
    stored.table.replay().map_err(|index| among("table.rounds", index)("moves"))?;

    let mut game = Game::new(platform);
    let stand_ins = game.table.people;
    let mut reader = Reader { game: &mut game, version: stored.version.0 };
    for (index, card) in stored.people.iter().enumerate() {
        card.id.ok_or("id").and_then(|id| reader.card(id.0, card)).map_err(among("people", index))?;
    }
    reader.game.table = reader.table(&stored.table).map_err(at("table"))?;
    if reader.game.table.has_friend() || reader.game.table.link.is_some() {
        return Err(at("table")("friends"));
    }
    reader.settings(&stored.settings).map_err(at("settings"))?;
    stored.puzzles.iter().try_for_each(|puzzles| reader.puzzles(puzzles)).map_err(at("puzzles"))?;
    for (index, result) in stored.results.iter().enumerate() {
        let finished = reader.finished(result).map_err(among("results", index))?;
        if reader
            .game
            .record_mut()
            .results
            .insert(finished.id, finished)
            .is_some_and(|other| other != finished)
        {
            return Err(among("results", index)("id"));
        }
    }
    for (index, cup) in stored.cups.iter().enumerate() {
        let trophy = reader.trophy(cup).map_err(among("cups", index))?;
        reader.game.record_mut().set_trophy(trophy.id, Some(trophy));
    }
    game.forget_stand_ins(stand_ins);
    game.recount(platform);
    Ok(game)
}

impl fmt::Display for BadBackup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge => write!(f, "the file is larger than {BACKUP_LIMIT} bytes"),
            Self::NotUtf8 => f.write_str("the file is not UTF-8"),
            Self::Foreign => f.write_str("the file is not a backup of this game"),
            Self::Newer => f.write_str("a newer version of the game made the file"),
            Self::Malformed { line, column } => {
                write!(f, "the file is damaged at line {line}, column {column}")
            }
            Self::Impossible(field) => write!(f, "the file is damaged at {field}"),
            Self::TooLong => write!(f, "the tournament has over {ROUND_LIMIT} rounds or {MOVE_LIMIT} moves"),
        }
    }
}

impl Error for BadBackup {}
