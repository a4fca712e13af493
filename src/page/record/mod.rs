//! The `Record` dialog, and backups.

mod browsing;
pub mod restoring;
mod results;
mod standings;

pub use browsing::{Amendment, Browse, Browsing, Task};
pub use results::{ResultRow, Results};
pub use standings::{Candidate, Rival, Row, candidates, rivals, rows};
