//! Two browsers and a broker, all on loopback.

mod apart;
mod links;
mod matches;
mod troubles;
