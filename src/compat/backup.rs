use std::{error::Error, fmt};

use crate::{BadBackup, Session, Trouble};

/// Why a backup was refused. Nothing has changed. See [`BadBackup`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    /// It is larger than [`BACKUP_LIMIT`](crate::BACKUP_LIMIT).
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

/// What a backup added. See [`Preview`](crate::Preview).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Restored {
    /// The finished tournaments that the record lacked.
    pub results: usize,
    /// Whether the backup's players and tournament are now at the table.
    pub table: bool,
}

impl Session {
    /// [`Session::read_backup`] and then [`Session::restore_backup`], with every namesake the same person.
    ///
    /// # Errors
    /// If any of it is unsound, or cannot be stored.
    pub fn restore(&mut self, text: &str) -> Result<Restored, BackupError> {
        let backup = self.read_backup(text.as_bytes()).map_err(|error| match error {
            BadBackup::TooLarge => BackupError::TooLarge,
            BadBackup::Foreign | BadBackup::NotUtf8 => BackupError::Foreign,
            BadBackup::Newer => BackupError::Newer,
            BadBackup::Malformed { .. } | BadBackup::Impossible(_) | BadBackup::TooLong => {
                BackupError::Damaged
            }
        })?;
        let preview = self.restore_backup(&backup, |_| true).map_err(BackupError::Store)?;
        Ok(Restored { results: preview.results, table: preview.table })
    }
}

impl fmt::Display for BackupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge => BadBackup::TooLarge.fmt(f),
            Self::Unreadable => f.write_str("the file cannot be read"),
            Self::Foreign => BadBackup::Foreign.fmt(f),
            Self::Damaged => f.write_str("the file is damaged"),
            Self::Newer => BadBackup::Newer.fmt(f),
            Self::Store(trouble) => trouble.fmt(f),
        }
    }
}

impl Error for BackupError {}
