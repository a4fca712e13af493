//! The release build, as players meet it.

mod access;
mod backup;
mod coach;
mod computer;
mod faults;
mod loading;
mod names;
mod offline;
mod random;
mod record;
mod rounds;
mod rules;
mod tabs;
