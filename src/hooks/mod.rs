//! The hooks that any component may use. Components reach the browser only through hooks.

mod appearance;
mod back;
mod engine;
mod language;
mod window;

pub use self::{
    appearance::{Appearance, use_appearance, use_words},
    back::use_back,
    engine::use_answer,
    language::use_language,
    window::{use_timeout, use_window_event},
};
