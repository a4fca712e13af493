//! One folder for each feature, with its state, effects, hooks, components and tests.
//!
//! No feature imports another. `lazy_view.rs` gives each its place on the page.

pub mod backup;
pub mod champion;
pub mod event;
pub mod friend;
pub mod games;
pub mod journal;
pub mod keys;
pub mod lesson;
pub mod matching;
pub mod new_game;
pub mod puzzle;
pub mod record;
pub mod review;
pub mod settings;
pub mod tablet;
