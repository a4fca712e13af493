use crate::{Illegal, Outcome, Position, QuickMap, Rules, Seat, Square, Squares};

/// One board: its rules, opener and moves. Turn and outcome are derived.
///
/// ```
/// use rules::{Outcome, Round, Rules, Seat};
///
/// let mut round = Round::new(Rules::Classic, Seat::Bee);
/// for number in [1, 4, 2, 5, 3] {
///     round.play(number.try_into()?)?;
/// }
/// assert_eq!(round.outcome(), Some(Outcome::Win(Seat::Bee)));
/// # Ok::<(), rules::Illegal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    rules: Rules,
    moves: Vec<Square>,
    /// The position before each move.
    earlier: Vec<Position>,
    /// How often each of those occurred, under rules that let one come again.
    visits: QuickMap<Position, u8>,
    position: Position,
    forfeit: Option<Forfeit>,
}

/// A way to lose a round that the board has not decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Forfeit {
    Resigned(Seat),
    /// The mover's clock ran out.
    OutOfTime,
}

impl Round {
    /// A round with no moves yet.
    pub fn new(rules: Rules, opener: Seat) -> Self {
        let position = Position::new(rules, opener);
        let visits = QuickMap::default();
        Self { rules, moves: Vec::new(), earlier: Vec::new(), visits, position, forfeit: None }
    }

    /// The rules that it is played under.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The seat that moves first.
    pub fn opener(&self) -> Seat {
        self.earlier.first().unwrap_or(&self.position).turn()
    }

    /// The seat that makes the move at this index, whether or not the round has come that far.
    pub fn mover_of(&self, ply: usize) -> Seat {
        if ply.is_multiple_of(2) { self.opener() } else { self.opener().other() }
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Square] {
        &self.moves
    }

    /// The board as it stands.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The seat that gave the round up.
    pub fn resigned(&self) -> Option<Seat> {
        let Forfeit::Resigned(seat) = self.forfeit? else { return None };
        Some(seat)
    }

    /// The seat whose clock ran out.
    pub fn out_of_time(&self) -> Option<Seat> {
        (self.forfeit == Some(Forfeit::OutOfTime)).then(|| self.position.turn())
    }

    /// The seat that lost a round which the board had not decided: by resigning, or on time.
    pub fn forfeited(&self) -> Option<Seat> {
        self.resigned().or(self.out_of_time())
    }

    /// How it ended: on the board, by resignation, on time, or drawn by the third
    /// occurrence of a position.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.forfeited() {
            Some(seat) => Some(Outcome::Win(seat.other())),
            None if self.earlier_visits(&self.position) >= 2 => Some(Outcome::Draw),
            None => self.position.outcome(),
        }
    }

    fn earlier_visits(&self, position: &Position) -> u8 {
        self.visits.get(position).copied().unwrap_or(0)
    }

    /// The positions that would draw if play came to them once more.
    pub fn worn_out(&self) -> Vec<Position> {
        let twice = |seen: &&Position| self.earlier_visits(seen) + u8::from(**seen == self.position) >= 2;
        self.earlier.iter().filter(twice).copied().collect()
    }

    /// The squares that can be played: none once the round is over.
    pub fn legal(&self) -> Squares {
        match self.outcome() {
            Some(_) => Squares::default(),
            None => self.position.legal(),
        }
    }

    /// Plays the mover's mark.
    ///
    /// # Errors
    /// If the square is not one of [`Round::legal`]. Nothing changes then.
    pub fn play(&mut self, square: Square) -> Result<(), Illegal> {
        self.undecided()?;
        let next = self.position.after(square)?;
        if self.rules == Rules::Vanishing {
            self.visits.insert(self.position, self.earlier_visits(&self.position) + 1);
        }
        self.earlier.push(std::mem::replace(&mut self.position, next));
        self.moves.push(square);
        Ok(())
    }

    /// Gives the round to the other seat.
    ///
    /// # Errors
    /// If it is over already.
    pub fn resign(&mut self, seat: Seat) -> Result<(), Illegal> {
        self.undecided()?;
        self.forfeit = Some(Forfeit::Resigned(seat));
        Ok(())
    }

    /// The mover loses on time.
    ///
    /// # Errors
    /// If it is over already.
    pub fn run_out_of_time(&mut self) -> Result<(), Illegal> {
        self.undecided()?;
        self.forfeit = Some(Forfeit::OutOfTime);
        Ok(())
    }

    fn undecided(&self) -> Result<(), Illegal> {
        if self.outcome().is_some() { Err(Illegal::Over) } else { Ok(()) }
    }

    /// The round as it was after its first `plies` moves.
    #[must_use]
    pub fn rewound(&self, plies: usize) -> Self {
        let mut round = Self::new(self.rules, self.opener());
        for &square in self.moves.iter().take(plies) {
            // This cannot fail: each move was legal when it was first played.
            _ = round.play(square);
        }
        round
    }

    /// The round one move on, if the move is legal.
    pub fn after(&self, square: Square) -> Option<Self> {
        let mut round = self.clone();
        round.play(square).ok()?;
        Some(round)
    }

    /// The moves that win at once.
    pub fn winning(&self) -> impl Iterator<Item = Square> + use<> {
        let position = self.position;
        let win = Some(Outcome::Win(position.turn()));
        self.legal().filter(move |&square| position.after(square).is_ok_and(|next| next.outcome() == win))
    }

    /// Whether a move lets the opponent win with their reply.
    pub fn loses_at_once(&self, square: Square) -> bool {
        self.after(square).is_some_and(|next| next.winning().next().is_some())
    }

    /// Whether a move lets the opponent win at once, when another would not.
    pub fn is_blunder(&self, square: Square) -> bool {
        self.loses_at_once(square) && self.legal().any(|other| !self.loses_at_once(other))
    }
}
