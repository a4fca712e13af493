mod make_room;
mod restore_preview;
mod section;
mod undo_restore;

pub use self::section::BackupSection;
