//! The `New game` dialog, which sets up a game or an event.

mod beaten;
mod components;
mod draft;
mod effects;
mod event_draft;
mod known_names;
#[cfg(test)]
mod tests;

pub use self::{components::NewGameDialog, draft::NewGameDraft, known_names::KnownNames};
