//! Remote play, through the library's public interface.

mod apart;
mod browser;
mod consent;
mod links;
mod presence;
mod refusals;
mod seats;
mod simulation;
mod stored;
mod support;
mod wire;
