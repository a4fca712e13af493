//! Exact play for rules with few enough positions to list.
//!
//! Vanishing has cycles, so values spread backwards from the finished positions
//! one move at a time. Whatever they never reach is a draw.

use std::collections::HashMap;

use rules::{Outcome, Position, Round, Square};

use super::{
    evaluation::Evaluation,
    rng::Rng,
    tactics::{blocks, prefer},
};

/// For the seat to move: above 0 a win, below 0 a loss, and the further from 0
/// the sooner.
type SolvedValue = i8;

/// The opponent has just made a line.
const LOST: SolvedValue = -100;

/// The value of a move, from that of the position it leads to.
fn backed_up(value: SolvedValue) -> SolvedValue {
    value.signum() - value
}

fn worth(value: SolvedValue) -> Evaluation {
    let plies = LOST.abs_diff(-value.abs());
    match value {
        0 => Evaluation::Draw,
        1.. => Evaluation::Win(plies),
        _ => Evaluation::Loss(plies),
    }
}

#[derive(Default)]
pub struct Solver {
    /// Every reachable position, numbered from the empty board.
    numbers: HashMap<Position, u32>,
    /// The positions that follow number `n` are `next[spans[n]..spans[n + 1]]`.
    next: Vec<u32>,
    spans: Vec<u32>,
    lost: Vec<u32>,
    /// The values, and the positions that counted as drawn by repetition for them.
    values: Vec<SolvedValue>,
    worn_out: Vec<Position>,
}

impl Solver {
    /// The worth of each legal move.
    pub fn moves(&mut self, round: &Round) -> Vec<(Square, Evaluation)> {
        self.prepare(round);
        let worth_of = |square| self.value_of(round.position(), square).map(worth);
        round.legal().filter_map(|square| Some((square, worth_of(square)?))).collect()
    }

    /// The moves that seem best to a player who looks only so many plies ahead.
    pub fn best_within(&mut self, round: &Round, horizon: u8) -> Vec<Square> {
        let moves = self.moves(round);
        let rank = |worth: Evaluation| worth.within(horizon).rank();
        let highest = moves.iter().map(|&(_, worth)| rank(worth)).max();
        let best = moves.into_iter().filter(|&(_, worth)| Some(rank(worth)) == highest);
        let mut best = best.map(|(square, _)| square).collect();
        prefer(&mut best, |square| blocks(round, square));
        best
    }

    /// Any move of the best value. Those that leave the opponent more ways to go
    /// wrong come up more often.
    pub fn best(&mut self, round: &Round, rng: &mut Rng) -> Option<Square> {
        let equal = self.best_within(round, u8::MAX);
        let tickets = equal.into_iter().flat_map(|square| vec![square; 1 + self.traps(round, square).pow(2)]);
        rng.pick(&tickets.collect::<Vec<_>>())
    }

    /// How many replies to a move lose, though not at once.
    fn traps(&self, round: &Round, square: Square) -> usize {
        let Ok(next) = round.position().after(square) else { return 0 };
        let values = next.legal().filter_map(|reply| self.value_of(next, reply));
        values.filter(|&value| value < 0 && value > backed_up(backed_up(LOST))).count()
    }

    fn value_of(&self, position: Position, square: Square) -> Option<SolvedValue> {
        let number = self.numbers.get(&position.after(square).ok()?)?;
        Some(backed_up(self.values[*number as usize]))
    }

    fn prepare(&mut self, round: &Round) {
        let start = Position::new(round.rules(), round.opener());
        if self.numbers.get(&start) != Some(&0) {
            self.explore(start);
        }
        let worn_out = round.worn_out();
        if self.values.is_empty() || worn_out != self.worn_out {
            self.worn_out = worn_out;
            self.solve();
        }
    }

    fn explore(&mut self, start: Position) {
        *self = Self { numbers: HashMap::from([(start, 0)]), spans: vec![0], ..Self::default() };
        let mut queue = std::collections::VecDeque::from([start]);
        while let Some(position) = queue.pop_front() {
            if let Some(Outcome::Win(_)) = position.outcome() {
                self.lost.push(self.spans.len() as u32 - 1);
            }
            for next in position.legal().filter_map(|square| position.after(square).ok()) {
                let unused = self.numbers.len() as u32;
                self.next.push(*self.numbers.entry(next).or_insert_with(|| {
                    queue.push_back(next);
                    unused
                }));
            }
            self.spans.push(self.next.len() as u32);
        }
    }

    /// Fills `values`. Positions that would draw by repetition are held at 0. That covers the whole
    /// repetition rule, because a shortest win never visits a position twice.
    fn solve(&mut self) {
        self.values = vec![0; self.numbers.len()];
        for &number in &self.lost {
            self.values[number as usize] = LOST;
        }
        let drawn: Vec<u32> =
            self.worn_out.iter().filter_map(|position| self.numbers.get(position)).copied().collect();
        let mut open: Vec<u32> =
            (0..self.values.len() as u32).filter(|number| !drawn.contains(number)).collect();
        // Each pass settles the positions that are one move further from the end.
        let mut frontier = LOST;
        let mut unsettled = usize::MAX;
        while open.len() < unsettled {
            unsettled = open.len();
            frontier = backed_up(frontier);
            open.retain(|&number| {
                let number = number as usize;
                let next = &self.next[self.spans[number] as usize..self.spans[number + 1] as usize];
                let settled =
                    next.iter().map(|&next| backed_up(self.values[next as usize])).max() == Some(frontier);
                if settled {
                    self.values[number] = frontier;
                }
                !settled
            });
        }
    }
}
