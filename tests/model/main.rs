//! The model, through its public API.

mod backup;
mod coach;
mod conformance;
mod engine;
mod faults;
mod figures;
mod frozen;
mod names;
mod properties;
mod support;
mod tabs;
mod tournament;
