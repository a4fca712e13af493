//! The model of Bee & Sunflower: rules, tournament, people, saving and the computer.
//!
//! Nothing here knows of Yew, a browser, a clock or entropy. The last two are
//! lent through [`Host`], and storage through [`Store`].
//!
//! - A [`Position`] is a board under some [`Rules`], and a [`Round`] is one game on it.
//! - A [`Session`] applies each [`Change`] to a [`Game`], and saves it.
//! - [`engine`] plays, gives hints and reviews rounds.
//! - [`remote`] keeps two devices' tournaments in step.

mod compat;
pub mod engine;
mod game;
mod host;
mod id;
mod people;
pub mod remote;
mod rules;
mod save;
mod strength;
mod tournament;

pub use compat::{Action, BackupError, Level, Refusal, Restored, Setup};
pub use game::{
    Change, Denial, EntrantsError, Game, JoinError, Language, Namesake, Plan, Preview, Regret, Settings,
};
pub use host::Host;
pub use people::{Called, Finished, NAME_LIMIT, NameError, Person, Player, Standing, Tally};
pub use rules::{BySeat, Cell, Illegal, Outcome, Position, Rules, Seat, Square, Squares};
pub use save::{BACKUP_LIMIT, Backup, BadBackup, Session, Store, Trouble};
pub use strength::Strength;
pub use tournament::{
    CUP_ENTRANTS, Controller, MOVE_LIMIT, Match, Moment, Opponent, Phase, ROUND_LIMIT, ROUNDS_TO_WIN, Round,
    Slot, Tournament, Verdict,
};

pub(crate) use {game::Shared, id::Id, people::Name};
