mod practice_rules;
mod screen;
mod week_card;

pub use self::screen::PuzzleScreen;
