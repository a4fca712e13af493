//! The model, through its public API.

mod backup;
mod cup;
mod faults;
mod frozen;
mod names;
mod people;
mod properties;
mod regret;
mod restore;
mod support;
mod tabs;
mod tournament;
