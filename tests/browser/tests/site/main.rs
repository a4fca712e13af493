//! The site around the game: how it loads, updates and works offline, on any host.

mod harness;
mod loading;
mod offline;
