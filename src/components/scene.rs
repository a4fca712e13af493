//! What to draw on the board, worked out from a round. This is where the rules
//! stop: the board component is told all that it shows.

use bee_and_sunflower::{Cell, Outcome, Round, Seat, Square, Squares};

use super::words;
use crate::page::{Mode, Page, Step};

#[derive(Clone, PartialEq)]
pub struct Scene {
    /// One grid, or nine.
    pub grids: Vec<Grid>,
    pub lines: Vec<[Cell; 3]>,
    /// Whose colour the highlights take: the winner's, or else the mover's.
    pub tint: Seat,
    pub letters: bool,
}

#[derive(Clone, PartialEq)]
pub struct Grid {
    pub place: Option<Cell>,
    pub claim: Option<Outcome>,
    /// The next move may be made here.
    pub open: bool,
    pub spots: Vec<Spot>,
}

#[derive(Clone, PartialEq)]
pub struct Spot {
    pub square: Square,
    pub mark: Option<Seat>,
    pub playable: bool,
    /// The numbers of the grids that a move here would open, space-separated.
    pub sends_to: String,
    pub accents: Vec<Accent>,
    pub label: String,
}

/// A reason for a square to stand out.
#[derive(Clone, Copy, PartialEq)]
pub enum Accent {
    Last,
    Wilting,
    Winning,
    Advised,
    Slip,
}

impl Accent {
    pub fn class(self) -> &'static str {
        match self {
            Self::Last => "last",
            Self::Wilting => "wilting",
            Self::Winning => "winning",
            Self::Advised => "advised",
            Self::Slip => "slip",
        }
    }

    fn said(self) -> &'static str {
        match self {
            Self::Last => "last move",
            Self::Wilting => "wilting: vanishes with the next move",
            Self::Winning => "in the winning line",
            Self::Advised => "suggested",
            Self::Slip => "risky move",
        }
    }
}

impl Scene {
    pub fn of(page: &Page, advised: Option<Square>, slip: Option<Square>) -> Self {
        let round = page.shown_round();
        let accepts_moves = match page.turn.mode {
            Mode::Review(step) => step == Step::Trying,
            _ => page.game.computer_to_move().is_none(),
        };
        let playable = if accepts_moves { round.legal() } else { Squares::default() };
        let accents = [(Accent::Advised, advised), (Accent::Slip, slip)];
        let mut scene = Self::new(&round, playable, &accents, page.game.settings().letters);
        if let Some(aim) = page.turn.aim {
            scene.grids.iter_mut().for_each(|grid| grid.open = grid.place == Some(aim));
        }
        scene
    }

    pub fn new(
        round: &Round,
        playable: Squares,
        accents: &[(Accent, Option<Square>)],
        letters: bool,
    ) -> Self {
        let (position, legal) = (round.position(), round.legal());
        let lines = position.lines();
        let own = [
            (Accent::Last, round.moves().last().copied()),
            (Accent::Wilting, position.leaving().filter(|_| !legal.is_empty())),
        ];
        let mut grids: Vec<Grid> = Vec::new();
        for square in position.squares() {
            let in_line = square.board.is_none() && lines.iter().any(|line| line.contains(&square.cell));
            let accents =
                own.iter().chain(accents).filter(|(_, on)| *on == Some(square)).map(|&(accent, _)| accent);
            let accents = accents.chain(in_line.then_some(Accent::Winning)).collect();
            let spot = Spot::new(round, square, playable.contains(square), accents, letters);
            if grids.last().is_none_or(|grid| grid.place != square.board) {
                let claim = square.board.and_then(|board| position.claim(board));
                grids.push(Grid { place: square.board, claim, open: false, spots: Vec::new() });
            }
            if let Some(grid) = grids.last_mut() {
                grid.open |= legal.contains(square);
                grid.spots.push(spot);
            }
        }
        let tint = if lines.is_empty() { position.turn() } else { position.turn().other() };
        Self { grids, lines, tint, letters }
    }
}

impl Spot {
    fn new(round: &Round, square: Square, playable: bool, accents: Vec<Accent>, letters: bool) -> Self {
        let position = round.position();
        let mark = position.mark(square);
        let next = position.after(square).ok().filter(|_| playable);
        let mut opens: Vec<Cell> =
            next.iter().flat_map(|next| next.legal()).filter_map(|next| next.board).collect();
        opens.dedup();

        let content = mark.map_or("empty", |seat| words::mark(seat, letters));
        let mut label = format!("Square {square}, {}, {content}", words::square(square));
        for accent in &accents {
            label = label + ", " + accent.said();
        }
        label += &match (square.board.and_then(|board| position.claim(board)), opens.as_slice()) {
            (Some(Outcome::Win(seat)), _) => format!(", board won by {}", words::mark(seat, letters)),
            (Some(Outcome::Draw), _) => ", board drawn".into(),
            (None, []) => String::new(),
            (None, [board]) => format!(", sends to the {} board", words::cell(*board)),
            (None, _) => ", gives a free choice of board".into(),
        };
        let sends_to = opens.iter().map(|board| format!("{} ", board.number())).collect();
        Self { square, mark, playable, sends_to, accents, label }
    }
}
