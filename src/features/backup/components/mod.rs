mod restore_preview;
mod section;

pub use self::section::BackupSection;
