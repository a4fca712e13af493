use super::{
    Cell, Outcome, RuleSet, Rules, Seat, Square, Squares, Ultimate, classic::Classic, vanishing::Vanishing,
};

/// The marks on the board and the seat to move, under any rules.
///
/// Only legal moves lead from [`Position::new`], so an impossible position
/// cannot be made. It does not know the earlier positions, so draws by repetition are found by
/// [`Round`](crate::Round).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position(ByRules);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum ByRules {
    Classic(Classic),
    Vanishing(Vanishing),
    Ultimate(Ultimate),
}

/// Why a square cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    /// The round is over.
    #[error("the round is over")]
    Over,
    /// The board has no such square.
    #[error("the board has no such square")]
    NoSuchSquare,
    /// The square holds a mark.
    #[error("the square is taken")]
    Taken,
    /// The square is on a small board that the mover may not play in.
    #[error("the square is on a board that is not in play")]
    WrongBoard,
}

impl Position {
    /// The empty board.
    pub fn new(rules: Rules, opener: Seat) -> Self {
        Self(match rules {
            Rules::Classic => ByRules::Classic(Classic::new(opener)),
            Rules::Vanishing => ByRules::Vanishing(Vanishing::new(opener)),
            Rules::Ultimate => ByRules::Ultimate(Ultimate::new(opener)),
        })
    }

    fn rule_set(&self) -> &dyn RuleSet {
        match &self.0 {
            ByRules::Classic(position) => position,
            ByRules::Vanishing(position) => position,
            ByRules::Ultimate(position) => position,
        }
    }

    /// The position after the mover plays a square.
    ///
    /// # Errors
    /// If the square is not one of [`Position::legal`].
    pub fn after(mut self, square: Square) -> Result<Self, Illegal> {
        if !self.legal().contains(square) {
            return Err(self.objection(square));
        }
        match &mut self.0 {
            ByRules::Classic(position) => position.place(square),
            ByRules::Vanishing(position) => position.place(square),
            ByRules::Ultimate(position) => position.place(square),
        }
        Ok(self)
    }

    fn objection(&self, square: Square) -> Illegal {
        if self.outcome().is_some() {
            Illegal::Over
        } else if !self.squares().contains(square) {
            Illegal::NoSuchSquare
        } else if self.mark(square).is_some() {
            Illegal::Taken
        } else {
            Illegal::WrongBoard
        }
    }

    /// The seat to move, or that would be if play went on.
    pub fn turn(&self) -> Seat {
        self.rule_set().turn()
    }

    /// Every square of the board.
    pub fn squares(&self) -> Squares {
        self.rule_set().squares()
    }

    /// The squares that can be played: none exactly when there is an outcome.
    pub fn legal(&self) -> Squares {
        match self.winner() {
            Some(_) => Squares::default(),
            None => self.rule_set().choices(),
        }
    }

    fn winner(&self) -> Option<Seat> {
        self.rule_set().held().find(|cells| cells.has_line())
    }

    /// A win for a line, or a draw when there is no line and no move.
    pub fn outcome(&self) -> Option<Outcome> {
        if let Some(seat) = self.winner() {
            return Some(Outcome::Win(seat));
        }
        if self.rule_set().choices().is_empty() { Some(Outcome::Draw) } else { None }
    }

    /// The winning lines: of squares, or of small boards where there are any.
    pub fn lines(&self) -> Vec<[Cell; 3]> {
        let held = self.rule_set().held()[self.turn().other()];
        held.lines().filter_map(|mut line| Some([line.next()?, line.next()?, line.next()?])).collect()
    }

    /// Whose mark is on a square.
    pub fn mark(&self, square: Square) -> Option<Seat> {
        let seat = self.rule_set().mark(square)?;
        // A rule set looks only at the cell, and would also answer for a square of another game.
        if self.squares().contains(square) { Some(seat) } else { None }
    }

    /// The mark that the next move removes.
    pub fn leaving(&self) -> Option<Square> {
        if self.outcome().is_some() {
            return None;
        }
        self.rule_set().leaving()
    }

    /// Under rules where marks leave, 1 for a seat's oldest mark, then 2 and 3.
    pub fn age(&self, square: Square) -> Option<u8> {
        self.rule_set().age(square)
    }

    /// How a small board ended, if it has.
    pub fn claim(&self, board: Cell) -> Option<Outcome> {
        self.rule_set().claim(board)
    }

    /// The bitboards that the engine searches. `None` under other rules.
    pub fn as_ultimate(&self) -> Option<Ultimate> {
        match self.0 {
            ByRules::Ultimate(position) => Some(position),
            _ => None,
        }
    }
}
