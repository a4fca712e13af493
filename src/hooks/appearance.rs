use yew::prelude::*;

use crate::{browser::language, words::Words};

/// How things are said and drawn. `App` provides it as a context.
#[derive(Clone, PartialEq)]
pub struct Appearance {
    pub words: Words,
    /// Marks are X and O, in place of the emoji.
    pub letters: bool,
}

/// Without the context, it gives the page's language and the usual marks.
#[hook]
pub fn use_appearance() -> Appearance {
    use_context().unwrap_or_else(|| Appearance { words: language::words(), letters: false })
}

#[hook]
pub fn use_words() -> Words {
    use_appearance().words
}
