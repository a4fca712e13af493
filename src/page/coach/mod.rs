//! Review, the daily puzzle and the guided game.
