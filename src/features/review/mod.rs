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
#[cfg(test)]
mod tests;
mod view;
mod words;

use engine::coach::{Review, Study, round_link};
use model::people::DisplayName;
use rules::{Round, Seat, Square};

use self::{asking::OpenQuestion, exercise::Attempt};
pub use self::{
    components::ReviewScreen,
    details::{BestMove, Chart, ListedMove, MoveList},
    intent::ReviewIntent,
    material::Material,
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
    /// The moves played on from there, each with a study of the position that it leads to.
    side_line: Vec<(Square, Study)>,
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
            side_line: Vec::new(),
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

    /// The round's index, and how many there are to choose from.
    pub fn choice(&self) -> (usize, usize) {
        (self.index, self.material.rounds.len())
    }

    /// The fragment of the round's address, unless it is too long to have one.
    pub fn link(&self) -> Option<String> {
        round_link(self.review.round()).ok()
    }

    /// The ply of the mistake for which a move is wanted.
    pub fn trying(&self) -> Option<usize> {
        (self.activity == Activity::Trying(Attempt::Open)).then_some(self.ply)
    }

    /// What a step back would be. Against the computer, it goes to the player's last turn.
    fn previous(&self) -> Option<ReviewIntent> {
        let is_answered = matches!(self.activity, Activity::Playing { computer, .. } if computer != self.board().position().turn());
        match self.side_line.len() {
            0 => self.ply.checked_sub(1).map(ReviewIntent::Go),
            moves => Some(ReviewIntent::Shorten(moves.saturating_sub(1 + usize::from(is_answered)))),
        }
    }

    fn next(&self) -> Option<ReviewIntent> {
        let has_next = self.side_line.is_empty() && self.ply < self.review.round().moves().len();
        has_next.then_some(ReviewIntent::Go(self.ply + 1))
    }

    /// The round on the board.
    fn board(&self) -> Round {
        self.line(self.side_line.len())
    }

    /// The round up to the side line, and so many moves into that.
    fn line(&self, side_moves: usize) -> Round {
        let mut round = self.review.round().rewound(self.ply);
        for &(square, _) in self.side_line.iter().take(side_moves) {
            _ = round.play(square);
        }
        round
    }

    /// The study of [`Analysis::line`].
    fn study(&self, side_moves: usize) -> Option<&Study> {
        match side_moves.checked_sub(1) {
            None => self.review.study(self.ply),
            Some(last) => self.side_line.get(last).map(|(_, study)| study),
        }
    }

    fn go(&mut self, ply: usize, activity: Activity) {
        self.ply = ply.min(self.review.round().moves().len());
        self.activity = activity;
        self.side_line.clear();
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
            self.side_line.is_empty() && self.review.round().moves().get(self.ply) == Some(&square);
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
        self.side_line.push((square, Study::new(&round)));
        vec![CoachEffect::Sound(cue)]
    }

    fn shorten(&mut self, moves: usize) {
        self.side_line.truncate(moves);
        self.activity = match self.activity {
            Activity::Playing { computer, .. } => Activity::Playing { computer, reply: None },
            _ => Activity::Browsing,
        };
    }

    fn share(&mut self) -> Vec<CoachEffect> {
        match round_link(self.review.round()) {
            Ok(fragment) => {
                self.shared = Some(false);
                vec![CoachEffect::ShareRound(fragment)]
            }
            Err(error) => self.refusal.give(vec![link_error(error)]),
        }
    }

    fn name(&self, seat: Seat) -> DisplayName {
        self.material.names[seat].clone()
    }

    fn mover_of(&self, ply: usize) -> Seat {
        let opener = self.review.round().opener();
        if ply.is_multiple_of(2) { opener } else { opener.other() }
    }

    /// Whether the board is on a side line that the player is free to explore.
    pub fn is_exploring(&self) -> bool {
        self.activity == Activity::Browsing && !self.side_line.is_empty()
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
            Shorten(moves) => self.shorten(moves),
            Pick(square) => effects = self.pick(square),
            Try(ply) => self.go(ply, Activity::Trying(Attempt::Open)),
            ShowMe => self.go(self.ply, Activity::Trying(Attempt::Shown)),
            PlayOn => {
                self.activity =
                    Activity::Playing { computer: self.board().position().turn().other(), reply: None }
            }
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
