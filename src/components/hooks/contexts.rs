//! What many components need. `App` provides each.

use yew::prelude::*;

use crate::browser::{
    language::Words,
    runtime::{Runtime, Saved},
};

/// How things are said and drawn.
#[derive(Clone, PartialEq)]
pub struct Style {
    pub words: Words,
    /// Marks are X and O, in place of the emoji.
    pub letters: bool,
}

#[hook]
pub fn use_style() -> Style {
    use_context().unwrap_or_else(|| Style { words: Words::current(), letters: false })
}

#[hook]
pub fn use_words() -> Words {
    use_style().words
}

#[hook]
pub fn use_runtime() -> Runtime {
    use_context().unwrap_or_else(|| Runtime::new(Saved::open(), Callback::noop()))
}
