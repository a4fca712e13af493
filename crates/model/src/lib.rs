//! The model of Bee & Sunflower, in pure Rust: nothing here knows of Yew or a browser.
//!
//! A tournament, from the first move to its champion:
//!
//! ```
//! use model::tournament::{Phase, Tournament};
//! use rules::{Rules, Seat};
//!
//! let mut tournament = Tournament::new(Rules::Classic, Seat::Bee);
//! for round in [&[1, 4, 2, 5, 3][..], &[4, 1, 5, 2, 9, 3], &[1, 4, 2, 5, 3]] {
//!     for &square in round {
//!         tournament.play(square.try_into()?)?;
//!     }
//!     if !tournament.is_won() {
//!         tournament.next_round()?;
//!     }
//! }
//! assert_eq!(tournament.phase(), Phase::Champion(Seat::Bee));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Each module builds on those before it. [`tournament`], [`people`], [`event`], [`remote`], [`games`] and
//! [`record`] say what things are. [`facts`] is how they are written down, [`data`] what the facts come to,
//! [`save`] keeps the facts in a store, and [`changes`] is all that a player can do.
//! The clock, entropy and Unicode tables are lent through [`platform`].

#![warn(missing_docs)]

pub mod changes;
pub mod data;
pub mod event;
pub mod facts;
pub mod games;
pub mod id;
pub mod people;
pub mod platform;
pub mod practice;
pub mod record;
pub mod remote;
pub mod save;
pub mod settings;
pub mod skill;
pub mod sorting;
pub mod tournament;
