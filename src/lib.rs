//! The model of Bee & Sunflower: rules, tournament, saving and the computer.
//!
//! Nothing here knows of Yew, a browser, a clock or entropy. The last two are
//! lent through [`Host`], and storage through [`Store`].
//!
//! - A [`Position`] is a board under some [`Rules`], and a [`Round`] is one game on it.
//! - A [`Session`] applies each [`Action`] to a [`Game`], and saves it.
//! - [`engine`] plays, gives hints and reviews rounds.

pub mod engine;
mod game;
mod host;
mod name;
mod players;
mod record;
pub mod remote;
mod round;
mod rules;
mod save;
mod setup;
mod strength;
mod table;
mod tournament;

pub use game::{Action, Game, Refusal};
pub use host::Host;
pub use name::{NAME_LIMIT, NameError};
pub use record::{Finished, Standing};
pub use round::Round;
pub use rules::{BySeat, Cell, Illegal, Outcome, Position, Rules, Seat, Square, Squares};
pub use save::{BACKUP_LIMIT, BackupError, Restored, Session, Store, Trouble};
pub use setup::{Level, Settings, Setup};
pub use strength::Strength;
pub use table::Moment;
pub use tournament::{Phase, ROUNDS_TO_WIN, Tournament};
