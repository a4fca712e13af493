//! How much of the stored format a session can deal with.
//!
//! Plain play takes little code, and a page's first load has only that. The rest is reached through
//! these functions alone, so it can be left out of that load.

use super::{Key, load::Loader};
use crate::games::Game;

#[derive(Clone, Copy)]
pub struct Reach {
    pub(super) read_game: fn(&str) -> Option<Game>,
    pub(super) write_game: fn(&Game) -> Option<String>,
    /// Takes up an entry that the board does not show.
    pub(super) enter_extra: fn(&mut Loader, Key),
    /// Deals with a text that could not be read.
    pub(super) reject: fn(&mut Loader, Key, String),
    /// Looks for the game that was on the board.
    pub(super) find_board: fn(&mut Loader) -> Option<Game>,
}

impl Reach {
    pub(super) const BASIC: Self = Self {
        read_game: Game::from_plain_json,
        write_game: Game::to_plain_json,
        enter_extra: |_, _| {},
        reject: |loader, _, _| loader.is_incomplete = true,
        find_board: |loader| {
            loader.is_incomplete = true;
            None
        },
    };

    pub(super) const FULL: Self = Self {
        read_game: Game::from_json,
        write_game: Game::to_json,
        enter_extra: |loader, key| loader.enter_extra(key),
        reject: |loader, key, text| loader.reject(key, text),
        find_board: |loader| loader.find_board(),
    };
}
