//! Remote play, through the library's public interface.

mod apart;
mod browser;
mod consent;
mod forks;
mod links;
mod obedient;
mod presence;
mod refusals;
mod released;
mod seats;
mod simulation;
mod steps;
mod stored;
mod support;
mod wire;
