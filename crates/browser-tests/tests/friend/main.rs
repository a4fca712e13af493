//! Two browsers and a broker, all on loopback.

mod links;
mod matches;
mod troubles;
