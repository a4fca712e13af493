//! The model, through its public API.

mod backup;
mod coach;
mod conformance;
mod cup;
mod engine;
mod faults;
mod figures;
mod frozen;
mod names;
mod old_tab;
mod people;
mod properties;
mod regret;
mod released;
mod restore;
mod support;
mod tabs;
mod tournament;
