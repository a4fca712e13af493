//! The site around the game: how it loads, updates and works offline, on any host.

mod copy;
mod failures;
mod harness;
mod hosts;
mod languages;
mod loading;
mod next_build;
mod offline;
mod updates;
