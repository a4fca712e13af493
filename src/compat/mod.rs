//! Released names, as thin wrappers over what replaced them.

mod action;
mod backup;
pub(crate) mod engine;
mod setup;

pub use action::{Action, Refusal};
pub use backup::{BackupError, Restored};
pub use setup::{Level, Setup};
