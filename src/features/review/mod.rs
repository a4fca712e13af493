//! The analysis board: one line of moves, seen as a list, a chart and a board, which can be left
//! for a side line anywhere.

mod asking;
mod components;
mod details;
mod effects;
mod exercise;
mod hooks;
mod intent;
mod material;
mod side_line;
#[cfg(test)]
mod tests;
mod view;
mod words;

use engine::coach::{GradedMove, Review, Study, round_link};
use model::people::DisplayName;
use rules::{Round, Seat, Square};

use self::{
    asking::OpenQuestion,
    exercise::Attempt,
    material::{Material, is_empty_board},
    side_line::SideLine,
};
pub use self::{
    components::ReviewScreen,
    details::{BestMove, Chart, ListedMove, MoveList},
    intent::ReviewIntent,
    view::view,
    words::{broken_link_view, grade_name, link_error},
};
use crate::{
    coach::{CoachEffect, Refusal},
    reducer::Reducer,
    table::Cue,
    words::say,
};

#[derive(Clone)]
pub struct Analysis {
    material: Material,
    index: usize,
    review: Review,
    /// How many of the round's own moves are on the board.
    ply: usize,
    /// The moves played on from there.
    side_line: SideLine,
    activity: Activity,
    /// The plies of the mistakes that have been put right.
    mended: Vec<usize>,
    question: Option<OpenQuestion>,
    /// The engine has failed, and is not asked again until the player says so.
    stalled: bool,
    /// Whether the link was copied, once that has been tried.
    shared: Option<bool>,
    refusal: Refusal,
    seed: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Activity {
    /// Nothing has been pressed, so the board goes to the key move once that is known.
    Opening,
    Browsing,
    /// Looking for a better move than the round's next.
    Trying(Attempt),
    /// The side line is a round against the computer. Its reply is played after a pause.
    Playing {
        computer: Seat,
        reply: Option<Square>,
    },
}

impl Analysis {
    /// `None` if there is no such round as [`Material::first`]. The seed varies the computer's play.
    pub fn new(material: Material, seed: u64) -> Option<Self> {
        let round = material.rounds.get(material.first)?;
        let mut analysis = Self {
            index: material.first,
            review: Review::new(round),
            ply: round.moves().len(),
            material,
            side_line: SideLine::default(),
            activity: Activity::Opening,
            mended: Vec::new(),
            question: None,
            stalled: false,
            shared: None,
            refusal: Refusal::default(),
            seed,
        };
        asking::ask(&mut analysis);
        Some(analysis)
    }

    /// The fragment of the round's address, unless it is too long to have one.
    pub fn link(&self) -> Option<String> {
        round_link(&self.linked_round()).ok()
    }

    /// An empty board has nothing to pass on but what has been played on it.
    fn linked_round(&self) -> Round {
        if is_empty_board(self.review.round()) { self.board() } else { self.review.round().clone() }
    }

    /// The ply of the mistake for which a move is wanted.
    pub fn trying(&self) -> Option<usize> {
        (self.activity == Activity::Trying(Attempt::Open)).then_some(self.ply)
    }

    /// What a step back would be.
    fn previous(&self) -> Option<ReviewIntent> {
        let shown = self.side_line.shown();
        if shown == 0 {
            return self.ply.checked_sub(1).map(ReviewIntent::Go);
        }
        Some(shown.checked_sub(self.stride()).map_or(ReviewIntent::Go(self.ply), ReviewIntent::GoAside))
    }

    fn next(&self) -> Option<ReviewIntent> {
        let shown = self.side_line.shown();
        if shown < self.side_line.squares().len() {
            return Some(ReviewIntent::GoAside(shown + self.stride()));
        }
        (shown == 0 && self.ply < self.review.round().moves().len()).then_some(ReviewIntent::Go(self.ply + 1))
    }

    /// How many moves one step is. Against the computer, it leads to another of the player's turns.
    fn stride(&self) -> usize {
        match self.activity {
            Activity::Playing { computer, .. } if computer != self.board().position().turn() => 2,
            _ => 1,
        }
    }

    /// The round on the board.
    fn board(&self) -> Round {
        self.line(self.side_line.shown())
    }

    /// The round up to the side line, and so many moves into that.
    fn line(&self, side_moves: usize) -> Round {
        let mut round = self.review.round().rewound(self.ply);
        for square in self.side_line.squares().take(side_moves) {
            _ = round.play(square);
        }
        round
    }

    /// The study of [`Analysis::line`].
    fn study(&self, side_moves: usize) -> Option<&Study> {
        if side_moves == 0 { self.review.study(self.ply) } else { self.side_line.study(side_moves) }
    }

    fn go(&mut self, ply: usize, activity: Activity) {
        self.ply = ply.min(self.review.round().moves().len());
        self.activity = activity;
        self.side_line = SideLine::default();
    }

    fn pick(&mut self, square: Square) -> Vec<CoachEffect> {
        let mut round = self.board();
        let mover = round.position().turn();
        if round.outcome().is_some() {
            return self.refusal.give(vec![say("review.over")]);
        } else if matches!(self.activity, Activity::Playing { computer, .. } if computer == mover) {
            return self.refusal.give(vec![say("refusal.computers-turn")]);
        } else if let Err(cause) = round.play(square) {
            return self.refusal.of_move(cause, &round);
        }
        let is_rounds_own =
            self.side_line.shown() == 0 && self.review.round().moves().get(self.ply) == Some(&square);
        let (activity, cue) = match self.activity {
            Activity::Trying(Attempt::Open | Attempt::Missed(_) | Attempt::Shown) => {
                if self.review.is_remedy(self.ply, square) != Some(true) {
                    self.activity = Activity::Trying(Attempt::Missed(square));
                    return vec![CoachEffect::Sound(Cue::Refused)];
                }
                self.mended.push(self.ply);
                (Activity::Trying(Attempt::Found), Cue::Round)
            }
            playing @ Activity::Playing { .. } => (playing, Cue::Mark(mover)),
            _ if is_rounds_own => {
                self.go(self.ply + 1, Activity::Browsing);
                return vec![CoachEffect::Sound(Cue::Mark(mover))];
            }
            _ => (Activity::Browsing, Cue::Mark(mover)),
        };
        self.activity = activity;
        self.side_line.play(square);
        vec![CoachEffect::Sound(cue)]
    }

    fn go_aside(&mut self, moves: usize) {
        self.side_line.show(moves);
        self.activity = match self.activity {
            Activity::Playing { computer, .. } => Activity::Playing { computer, reply: None },
            _ => Activity::Browsing,
        };
    }

    fn share(&mut self) -> Vec<CoachEffect> {
        match round_link(&self.linked_round()) {
            Ok(fragment) => {
                self.shared = Some(false);
                vec![CoachEffect::ShareRound(fragment)]
            }
            Err(error) => self.refusal.give(vec![link_error(error)]),
        }
    }

    /// Whose side the player takes to play on: their own, or else that of the mistake at hand, or else the mover's.
    fn learner(&self) -> Seat {
        if let Some(seat) = self.material.own_seat {
            return seat;
        }
        if matches!(self.activity, Activity::Trying(_)) {
            return self.mover_of(self.ply);
        }
        let is_looking_back = self.review.round().outcome().is_some() && self.side_line.shown() == 0;
        match self.last_graded() {
            Some(graded) if graded.grade.is_costly() && is_looking_back => graded.seat,
            _ => self.board().position().turn(),
        }
    }

    /// The last of the round's own moves that are on the board.
    fn last_graded(&self) -> Option<GradedMove> {
        self.review.grades().get(self.ply.checked_sub(1)?).copied()
    }

    fn name(&self, seat: Seat) -> DisplayName {
        self.material.names[seat].clone()
    }

    fn mover_of(&self, ply: usize) -> Seat {
        self.review.round().mover_of(ply)
    }

    /// Whether the board is on a side line that the player is free to explore.
    pub fn is_exploring(&self) -> bool {
        self.activity == Activity::Browsing && self.side_line.shown() > 0
    }

    pub fn can_play_on(&self) -> bool {
        !matches!(self.activity, Activity::Playing { .. }) && self.board().outcome().is_none()
    }
}

impl Reducer for Analysis {
    type Intent = ReviewIntent;
    type Effect = CoachEffect;

    fn reduce(&mut self, intent: ReviewIntent) -> Vec<CoachEffect> {
        use ReviewIntent::*;
        if !matches!(intent, Found(..) | Replied(..) | Copied) {
            self.shared = None;
            self.refusal.clear();
        }
        let mut effects = Vec::new();
        match intent {
            Go(ply) => self.go(ply, Activity::Browsing),
            Previous => return self.previous().map_or_else(Vec::new, |step| self.reduce(step)),
            Next => return self.next().map_or_else(Vec::new, |step| self.reduce(step)),
            GoAside(moves) => self.go_aside(moves),
            Pick(square) => effects = self.pick(square),
            Try(ply) => self.go(ply, Activity::Trying(Attempt::Open)),
            ShowMe => self.go(self.ply, Activity::Trying(Attempt::Shown)),
            PlayOn => self.activity = Activity::Playing { computer: self.learner().other(), reply: None },
            Open(first) => {
                if let Some(other) = Self::new(Material { first, ..self.material.clone() }, self.seed) {
                    *self = other;
                }
            }
            Share => effects = self.share(),
            Copied => self.shared = self.shared.and(Some(true)),
            Retry => self.stalled = false,
            Leave(then) => {
                effects.push(CoachEffect::LEAVE);
                effects.extend(then.map(CoachEffect::Tell));
            }
            Found(request, finding) => asking::take_finding(self, &request, finding),
            Replied(request, response) => asking::take_reply(self, &request, response),
            PlayReply => effects.extend(asking::play_reply(self).map(CoachEffect::Sound)),
        }
        asking::ask(self);
        effects
    }
}
