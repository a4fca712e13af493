//! What the analysis board shows beside the board: the move list, the chart and the best moves.

use engine::coach::{Appraisal, Grade};
use model::people::DisplayName;
use rules::{BySeat, Round, Seat, Square};

use super::{Activity, Analysis, Attempt, is_empty_board, words};
use crate::{
    table::view::narration,
    words::{Message, say},
};

/// How many of a position's moves are offered.
const BEST_MOVES: usize = 3;

#[derive(Clone, PartialEq)]
pub struct MoveList {
    pub moves: Vec<ListedMove>,
    /// How many of them are on the board.
    pub shown: usize,
    /// The moves played on from there.
    pub side_line: Vec<Square>,
    /// How many of those are on the board.
    pub side_shown: usize,
    pub names: BySeat<DisplayName>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct ListedMove {
    /// From 1.
    pub number: usize,
    pub seat: Seat,
    pub square: Square,
    pub grade: Option<Grade>,
}

/// Who was ahead, from move to move.
#[derive(Clone, PartialEq)]
pub struct Chart {
    /// The bee's chance in per cent, on the empty board and after each move, as far as it is known.
    pub chances: Vec<u8>,
    /// How many moves the round has, and how many are on the board.
    pub moves: usize,
    pub shown: usize,
    /// The numbers of the costly moves.
    pub marked: Vec<usize>,
    pub names: BySeat<DisplayName>,
    pub accuracy: BySeat<Option<u8>>,
    /// In per cent.
    pub progress: u8,
}

#[derive(Clone, PartialEq)]
pub struct BestMove {
    pub square: Square,
    pub evaluation: Message,
    pub reply: Option<Square>,
}

/// The names of the rounds that there are to choose from. Empty boards differ only in their rules.
pub fn round_names(analysis: &Analysis) -> Vec<Message> {
    let name = |(round, number): (&Round, usize)| {
        if is_empty_board(round) {
            narration::rules(round.rules())
        } else {
            say("review.round").with("round", number)
        }
    };
    analysis.material.rounds.iter().zip(1..).map(name).collect()
}

pub fn move_list(analysis: &Analysis) -> MoveList {
    let grades = analysis.review.grades();
    let listed = |(ply, &square): (usize, &Square)| ListedMove {
        number: ply + 1,
        seat: analysis.mover_of(ply),
        square,
        grade: grades.get(ply).filter(|graded| graded.is_checked).map(|graded| graded.grade),
    };
    MoveList {
        moves: analysis.review.round().moves().iter().enumerate().map(listed).collect(),
        shown: analysis.ply,
        side_line: analysis.side_line.squares().collect(),
        side_shown: analysis.side_line.shown(),
        names: analysis.material.names.clone(),
    }
}

pub fn chart(analysis: &Analysis) -> Chart {
    let bees_chance = |ply| {
        let chance = words::percent(analysis.review.evaluation(ply)?);
        Some(if analysis.mover_of(ply) == Seat::Bee { chance } else { 100 - chance })
    };
    let costly =
        analysis.review.grades().into_iter().filter(|graded| graded.is_checked && graded.grade.is_costly());
    Chart {
        chances: (0..).map_while(bees_chance).collect(),
        moves: analysis.review.round().moves().len(),
        shown: analysis.ply,
        marked: costly.map(|graded| graded.ply + 1).collect(),
        names: analysis.material.names.clone(),
        accuracy: BySeat::new(|seat| analysis.review.accuracy(seat)),
        progress: analysis.review.progress(),
    }
}

/// Who is to move, and their best moves as soon as they are known. `None` once the round is over,
/// and while the player is to think for themselves.
pub fn best_moves(analysis: &Analysis) -> Option<(Seat, Vec<BestMove>)> {
    let round = analysis.board();
    let is_open = matches!(
        analysis.activity,
        Activity::Opening | Activity::Browsing | Activity::Trying(Attempt::Found)
    );
    if !is_open || round.outcome().is_some() {
        return None;
    }
    let study = analysis.study(analysis.side_line.shown())?;
    let offered = |each: &Appraisal| BestMove {
        square: each.hint.square,
        evaluation: words::short_evaluation(each.evaluation),
        reply: each.reply,
    };
    Some((round.position().turn(), study.moves().iter().take(BEST_MOVES).map(offered).collect()))
}
