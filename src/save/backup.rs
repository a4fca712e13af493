//! The whole game as one file, and merging such a file back in.

use super::{
    Session, Store, Trouble,
    decode::{self, Reader},
    encode, format, key,
};
use crate::{
    game::{Game, Part},
    host::{Host, Id, mix},
    record::Finished,
    rules::BySeat,
    setup::Settings,
};

/// The largest backup that is read, in bytes.
pub const BACKUP_LIMIT: usize = 20 * 1024 * 1024;

/// Why a backup was refused. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    /// It is larger than [`BACKUP_LIMIT`].
    TooLarge,
    /// The device could not read it.
    Unreadable,
    /// It is some other kind of file.
    Foreign,
    /// It is cut short, or holds something impossible.
    Damaged,
    /// A newer version of the game made it.
    Newer,
    /// The store cannot take it.
    Store(Trouble),
}

/// What a backup added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Restored {
    /// The finished tournaments that the record lacked.
    pub results: usize,
    /// Whether the backup's players and tournament are now at the table.
    pub table: bool,
}

impl Session {
    /// Everything that this session knows, saved or not, as JSON.
    pub fn backup(&self) -> String {
        let mut damaged: Vec<String> = self.outbox.damaged().map(str::to_owned).collect();
        if let Some(store) = &self.store {
            damaged.extend(
                store.keys().iter().filter(|key| key::is_aside(key)).filter_map(|key| store.get(key)),
            );
        }
        encode::backup(&self.game, damaged)
    }

    /// Merges a backup into the game. Doing so twice changes nothing.
    ///
    /// # Errors
    /// If any of it is unsound, or cannot be stored.
    pub fn restore(&mut self, text: &str) -> Result<Restored, BackupError> {
        let backup = read(text)?;
        self.sync(&[]);
        let mut game = self.game.clone();
        let (changed, restored) = merge(&mut game, &backup, &*self.host).ok_or(BackupError::Damaged)?;
        if let Some(trouble) = self.trouble() {
            return Err(BackupError::Store(trouble));
        }
        let written = self.store.as_deref().and_then(|store| write_all(store, &game, &changed));
        written.ok_or(BackupError::Store(Trouble::Full))?;
        self.game = game;
        Ok(restored)
    }
}

fn read(text: &str) -> Result<format::Backup, BackupError> {
    if text.len() > BACKUP_LIMIT {
        return Err(BackupError::TooLarge);
    }
    let text = text.trim_start_matches('\u{feff}');
    match decode::parse::<format::Header>(text) {
        Some(header) if header.game.as_deref() != Some(format::GAME) => Err(BackupError::Foreign),
        Some(header) if header.version > format::VERSION => Err(BackupError::Newer),
        Some(header) if header.version == format::VERSION => decode::parse(text).ok_or(BackupError::Damaged),
        // A file that is cut short still names the game in quotes.
        _ if text.split('"').any(|word| word == format::GAME) => Err(BackupError::Damaged),
        _ => Err(BackupError::Foreign),
    }
}

fn merge(game: &mut Game, backup: &format::Backup, host: &dyn Host) -> Option<(Vec<Part>, Restored)> {
    let newcomer = game.record.iter().len() == 0;
    let mut reader = Reader { game, host };
    let table = reader.table(&backup.table)?;
    let settings = decode::settings(&backup.settings)?;
    let mut changed = Vec::new();
    for stored in &backup.results {
        let finished = reader.finished(stored)?;
        changed.extend(add_result(reader.game, finished));
    }
    let results = changed.len();

    if game.settings == Settings::default() && settings != game.settings {
        game.settings = settings;
        changed.push(Part::Settings);
    }
    let before = game.table.clone();
    if game.has_outlived(&game.table) {
        game.table.fork(host);
    }
    let under_way = !table.is_untouched() && !table.tournament.is_won();
    let BySeat([bee, sunflower]) = table.people;
    let playable = !game.has_outlived(&table) && !game.players.aliases(bee).contains(&sunflower);
    let wanted = (newcomer || under_way) && playable && game.table.is_untouched();
    let restored = Restored { results, table: wanted && table != game.table };
    if wanted {
        game.table = table;
        changed.extend(game.file_result());
    }
    changed.extend((game.table != before).then_some(Part::Table));
    game.recount();
    Some((changed, restored))
}

/// A tournament that was carried to a second device, and won on both, is two
/// results. The one that arrives second takes an id made from its time.
fn add_result(game: &mut Game, mut finished: Finished) -> Option<Part> {
    // The step is its own inverse, so a result is recognised when it comes back.
    let twin = Id(finished.id.0 ^ mix(0, finished.at));
    let same = |id: Id| game.record.get(id).is_some_and(|known| known.at == finished.at);
    if same(finished.id) || same(twin) {
        return None;
    }
    finished.id = [finished.id, twin].into_iter().find(|&id| game.record.get(id).is_none())?;
    game.record_mut().insert(finished);
    Some(Part::Result(finished.id))
}

/// Writes every part, or leaves the store as it was.
fn write_all(store: &dyn Store, game: &Game, parts: &[Part]) -> Option<()> {
    let mut replaced: Vec<(String, Option<String>)> = Vec::new();
    let written = parts.iter().try_for_each(|&part| {
        let key = key::of(part);
        let old = store.get(&key);
        store.set(&key, &encode::entry(game, part)?).then(|| replaced.push((key, old)))
    });
    if written.is_none() {
        for (key, old) in replaced.iter().rev() {
            match old {
                // It fitted before, and all that was written since has been taken back.
                Some(text) => _ = store.set(key, text),
                None => store.remove(key),
            }
        }
    }
    written
}
