//! Remote play, through the library's public interface.

mod consent;
mod decoder;
mod presence;
mod refusals;
mod seats;
mod simulation;
mod support;
mod wire;
