//! The moves that are tried from a position of the round.

use engine::coach::Study;
use rules::Square;

/// Stepping back keeps the moves, until another is played in their place.
#[derive(Clone, Default)]
pub struct SideLine {
    /// Each with the study of the position that it leads to, once the engine has made it.
    moves: Vec<(Square, Option<Study>)>,
    /// How many of them are on the board.
    shown: usize,
}

impl SideLine {
    /// Every move, on the board or not.
    pub fn squares(&self) -> impl ExactSizeIterator<Item = Square> {
        self.moves.iter().map(|&(square, _)| square)
    }

    pub fn shown(&self) -> usize {
        self.shown
    }

    pub fn show(&mut self, moves: usize) {
        self.shown = moves.min(self.moves.len());
    }

    pub fn play(&mut self, square: Square) {
        if self.squares().nth(self.shown) != Some(square) {
            self.moves.truncate(self.shown);
            self.moves.push((square, None));
        }
        self.shown += 1;
    }

    /// The study of the position after so many moves, from 1.
    pub fn study(&self, moves: usize) -> Option<&Study> {
        self.moves.get(moves.checked_sub(1)?)?.1.as_ref()
    }

    pub fn set_study(&mut self, moves: usize, study: Study) {
        if let Some((_, place)) = moves.checked_sub(1).and_then(|last| self.moves.get_mut(last)) {
            *place = Some(study);
        }
    }
}
