//! The model of Bee & Sunflower.

#![warn(missing_docs)]

pub mod coach;
pub mod engine;
pub mod game;
mod id;
pub mod people;
pub mod platform;
pub mod remote;
pub mod rules;
pub mod save;
pub mod tournament;
