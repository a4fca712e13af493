//! What each of the coach's sentences means, written plainly and with none of the coach's code.

use std::collections::{HashMap, HashSet};

use engine::coach::{Consequence, Harm, Hint, Why};
use rules::{Cell, Outcome, Position, Seat, Square};

const LINES: [[u8; 3]; 8] =
    [[1, 2, 3], [4, 5, 6], [7, 8, 9], [1, 4, 7], [2, 5, 8], [3, 6, 9], [1, 5, 9], [3, 5, 7]];

/// Further than any forced win of Classic or Vanishing, or of Ultimate with few squares left.
const TO_THE_END: u8 = 24;

/// A plain search for forced wins.
#[derive(Default)]
pub struct PlainProver(HashMap<(Position, Seat, u8), bool>);

impl PlainProver {
    pub fn wins(&mut self, position: Position, seat: Seat, plies: u8) -> bool {
        if plies == 0 || position.outcome().is_some() {
            return position.outcome() == Some(Outcome::Win(seat));
        }
        if let Some(&known) = self.0.get(&(position, seat, plies)) {
            return known;
        }
        let mut results = successors(position).map(|next| self.wins(next, seat, plies - 1));
        let wins = if position.turn() == seat { results.any(|won| won) } else { results.all(|won| won) };
        self.0.insert((position, seat, plies), wins);
        wins
    }

    /// Who wins with best play.
    pub fn winner(&mut self, position: Position) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.wins(position, seat, TO_THE_END))
    }

    /// In how many plies, up to a horizon.
    fn soonest(&mut self, position: Position, seat: Seat, horizon: u8) -> u8 {
        (0..=horizon).find(|&plies| self.wins(position, seat, plies)).unwrap_or(u8::MAX)
    }
}

fn successors(position: Position) -> impl Iterator<Item = Position> {
    position.legal().map(move |square| position.after(square).unwrap())
}

/// Whether the plain search can see to the end of the round.
pub fn is_small(position: Position) -> bool {
    let is_open = |square: &Square| square.board.is_some_and(|board| position.claim(board).is_none());
    position.squares().filter(is_open).filter(|&square| position.mark(square).is_none()).count() <= 12
}

fn cell(number: u8) -> Cell {
    Cell::from_number(number).unwrap()
}

fn lines_through(place: Cell) -> impl Iterator<Item = [Cell; 3]> {
    LINES.into_iter().map(|line| line.map(cell)).filter(move |line| line.contains(&place))
}

/// For each line through a square that the other seat has no mark in, the marks of this one.
fn open_lines(position: Position, seat: Seat, through: Square) -> Vec<usize> {
    let lines =
        lines_through(through.cell).map(|line| line.map(|cell| position.mark(Square { cell, ..through })));
    lines
        .filter(|line| !line.contains(&Some(seat.other())))
        .map(|line| line.iter().flatten().count())
        .collect()
}

fn squares_of(position: Position, board: Option<Cell>) -> impl Iterator<Item = Square> {
    position.squares().filter(move |square| square.board == board)
}

/// The empty squares that would win a seat a small board.
fn board_winners(position: Position, seat: Seat, board: Option<Cell>) -> Vec<Square> {
    let wins =
        |&square: &Square| position.mark(square).is_none() && open_lines(position, seat, square).contains(&2);
    squares_of(position, board).filter(wins).collect()
}

/// Whether the mover can add to a line that holds at least so many of their marks.
fn can_extend(position: Position, marks: usize) -> bool {
    position
        .legal()
        .any(|square| open_lines(position, position.turn(), square).iter().any(|&held| held >= marks))
}

fn can_still_win_board(position: Position, seat: Seat, board: Cell) -> bool {
    let has_room =
        || squares_of(position, Some(board)).any(|square| !open_lines(position, seat, square).is_empty());
    position.claim(board).map_or_else(has_room, |claim| claim == Outcome::Win(seat))
}

fn open_boards(position: Position) -> HashSet<Cell> {
    position.legal().filter_map(|square| square.board).collect()
}

fn wins_on(position: Position, square: Square) -> bool {
    position.after(square).is_ok_and(|end| end.outcome() == Some(Outcome::Win(position.turn())))
}

fn wins_board(position: Position, square: Square) -> bool {
    square.board.is_some_and(|board| {
        position.after(square).unwrap().claim(board) == Some(Outcome::Win(position.turn()))
    })
}

fn can_win_at_once(position: Position) -> bool {
    position.legal().any(|square| wins_on(position, square))
}

/// Whether the last move threatens to win on two squares, and wins whatever the reply.
fn has_two_threats(position: Position) -> bool {
    let threats = position.legal().filter(|&square| successors(position).any(|next| wins_on(next, square)));
    successors(position).all(can_win_at_once) && threats.count() >= 2
}

/// A claim about the result is checked to the end where the position [`is_small`], and elsewhere for
/// the next few plies.
pub fn is_true(hint: &Hint, before: Position, prover: &mut PlainProver) -> bool {
    let (square, us, them) = (hint.square, before.turn(), before.turn().other());
    let next = before.after(square).unwrap();
    let sent = open_boards(next) == HashSet::from([square.cell]) && hint.boards == [square.cell];
    let horizon = if is_small(before) { TO_THE_END } else { 3 };
    let mut result_is = |winner: Option<Seat>| match is_small(before) {
        true => prover.winner(next) == winner,
        false => Seat::ALL.into_iter().all(|seat| Some(seat) == winner || !prover.wins(next, seat, horizon)),
    };
    match hint.why {
        Why::Wins => wins_on(before, square),
        Why::TwoThreats => has_two_threats(next),
        Why::WinsInTwo => prover.soonest(next, us, 2) == 2,
        Why::WinsInThree => prover.soonest(next, us, 4) == 4,
        Why::LeadsToWin => result_is(Some(us)),
        Why::KeepsDraw => result_is(None),
        Why::LostAnyway => result_is(Some(them)) && !prover.wins(next, them, 3),
        Why::Lost => {
            let is_lost = result_is(Some(them));
            let lasts = prover.soonest(next, them, horizon);
            is_lost && successors(before).all(|other| prover.soonest(other, them, horizon) <= lasts)
        }
        Why::Blocks => successors(before).any(|other| wins_on(other, square)) && !can_win_at_once(next),
        Why::StopsTwoThreats => {
            let allows = |position| successors(position).any(has_two_threats);
            !allows(next) && successors(before).any(allows)
        }
        Why::OnlyMove => before.legal().count() == 1,
        Why::WinsBoard => wins_board(before, square),
        Why::LinesUpBoards => {
            let won = |board: &&Cell| next.claim(**board) == Some(Outcome::Win(us));
            wins_board(before, square)
                && lines_through(square.board.unwrap()).any(|line| line == hint.boards[..])
                && hint.boards.iter().filter(won).count() == 2
                && hint.boards.iter().all(|&board| can_still_win_board(next, us, board))
        }
        Why::StopsBoard => board_winners(before, them, square.board) == [square],
        Why::AvoidsLoss => {
            let losing = successors(before).filter(|&other| can_win_at_once(other)).count();
            2 * losing > before.legal().count() - 1 && !can_win_at_once(next)
        }
        Why::ThreatensBoard => {
            let threats = board_winners(next, us, square.board);
            open_lines(next, us, square).contains(&2)
                && hint.squares.iter().all(|each| threats.contains(each))
        }
        Why::SendsUseless => {
            let is_alive = |line: [Cell; 3]| line.iter().all(|&board| can_still_win_board(next, them, board));
            sent && !lines_through(square.cell).any(is_alive)
        }
        Why::SendsHarmless => sent && !can_extend(next, 2),
        Why::DeniesFreeMove => sent && successors(before).any(|other| open_boards(other).len() > 1),
        Why::SendsQuiet => sent && !can_extend(next, 1),
        Why::SpoilsLine => open_lines(before, them, square).contains(&1),
        Why::StartsLine => open_lines(before, us, square).contains(&0),
        Why::TakesCentre => square.cell == Cell::Centre,
        // It claims only that the search chose it.
        Why::BestChance => before.legal().contains(square),
    }
}

pub fn is_consequence(
    shown: &Consequence,
    before: Position,
    square: Square,
    prover: &mut PlainProver,
) -> bool {
    let (next, them) = (before.after(square).unwrap(), before.turn().other());
    let each_reply = |test: &dyn Fn(Square) -> bool| {
        !shown.replies.is_empty() && shown.replies.iter().all(|&reply| test(reply))
    };
    match shown.harm {
        Harm::LosesAtOnce => each_reply(&|reply| wins_on(next, reply)),
        Harm::MissesWin => can_win_at_once(before) && !wins_on(before, square),
        Harm::AllowsTwoThreats => each_reply(&|reply| has_two_threats(next.after(reply).unwrap())),
        Harm::GivesBoard => open_boards(next).len() == 1 && each_reply(&|reply| wins_board(next, reply)),
        Harm::GivesFreeMove => open_boards(next).len() > 1,
        Harm::MissesBoard => {
            !wins_board(before, square) && before.legal().any(|other| wins_board(before, other))
        }
        Harm::AllowsForcedWin if is_small(before) => prover.winner(next) == Some(them),
        Harm::AllowsForcedWin => !prover.wins(next, before.turn(), 4),
        Harm::AllowsThreat => {
            each_reply(&|reply| !board_winners(next.after(reply).unwrap(), them, reply.board).is_empty())
        }
        Harm::AllowsReply => each_reply(&|reply| next.legal().contains(reply)),
    }
}
