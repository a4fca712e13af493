//! Games, people, the record and saving, through the library's public API.

mod acts;
mod backup;
#[path = "../support/browser.rs"]
mod browser;
mod clock;
mod faults;
mod games;
mod laws;
mod migration;
mod names;
mod oracle;
mod people;
mod properties;
mod removals;
mod restore;
mod skills;
mod sorting;
#[path = "../support/mod.rs"]
mod support;
mod tabs;
mod tournament;
