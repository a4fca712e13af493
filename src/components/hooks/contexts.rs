//! What many components need. `App` provides each.

use yew::prelude::*;

use crate::browser::{
    language::Words,
    runtime::{Runtime, Saved},
};

/// How marks are drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Tokens {
    Emoji,
    Letters,
}

#[hook]
pub fn use_letters() -> bool {
    use_context::<Tokens>() == Some(Tokens::Letters)
}

#[hook]
pub fn use_words() -> Words {
    use_context().unwrap_or_else(Words::current)
}

#[hook]
pub fn use_runtime() -> Runtime {
    use_context().unwrap_or_else(|| Runtime::new(Saved::open(), Callback::noop()))
}
