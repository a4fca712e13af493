//! Ultimate's guided first game: a real round, in which both sides keep to a script.

mod components;
mod effects;
mod script;
#[cfg(test)]
mod tests;
mod view;

use rules::{Round, Rules, Seat, Square};

use self::script::{LessonStep, SCRIPT};
pub use self::{components::LessonScreen, view::view};
use crate::{
    coach::{CoachEffect, REPLY_PAUSE, Refusal},
    reducer::Reducer,
    table::Cue,
    words::say,
};

#[derive(Clone)]
pub struct Lesson {
    round: Round,
    /// The player has tried some other square at this move.
    missed: bool,
    refusal: Refusal,
}

#[derive(Clone, Copy, PartialEq)]
pub enum LessonIntent {
    Pick(Square),
    Undo,
    /// Whoever shows the lesson closes it.
    Leave,
    /// The pause before a reply is over.
    Reply,
}

impl Default for Lesson {
    fn default() -> Self {
        Self { round: Round::new(Rules::Ultimate, Seat::Bee), missed: false, refusal: Refusal::default() }
    }
}

impl Lesson {
    /// How many moves the player has made, and has to make in all.
    pub fn progress(&self) -> (usize, usize) {
        (self.round.moves().len().div_ceil(2), SCRIPT.len())
    }

    pub fn timer(&self) -> Option<(u32, LessonIntent)> {
        self.awaited_reply().map(|_| (REPLY_PAUSE, LessonIntent::Reply))
    }

    /// The current step. It lasts until the reply has been played, as its advice also describes the reply.
    fn step(&self) -> Option<&'static LessonStep> {
        if self.round.outcome().is_some() {
            return None;
        }
        SCRIPT.get(self.round.moves().len() / 2)
    }

    fn is_players_turn(&self) -> bool {
        self.round.position().turn() == Seat::Bee
    }

    fn awaited_reply(&self) -> Option<Square> {
        if self.is_players_turn() {
            return None;
        }
        self.step()?.reply?.try_into().ok()
    }

    fn go_to(&mut self, round: Round) {
        self.round = round;
        self.missed = false;
        self.refusal.clear();
    }

    fn pick(&mut self, square: Square) -> Vec<CoachEffect> {
        if !self.is_players_turn() {
            return Vec::new();
        }
        let Some(step) = self.step() else { return Vec::new() };
        let mut round = self.round.clone();
        let played = round.play(square);
        if played.is_err() || u8::from(square) != step.square {
            self.missed = true;
            return match played {
                Err(cause) => self.refusal.of_move(cause, &self.round),
                Ok(()) => self.refusal.give(vec![say("lesson.elsewhere")]),
            };
        }
        self.go_to(round);
        match self.round.outcome() {
            Some(_) => vec![CoachEffect::Guided, CoachEffect::Sound(Cue::Champion)],
            None => vec![CoachEffect::Sound(Cue::Mark(Seat::Bee))],
        }
    }
}

impl Reducer for Lesson {
    type Intent = LessonIntent;
    type Effect = CoachEffect;

    fn reduce(&mut self, intent: LessonIntent) -> Vec<CoachEffect> {
        match intent {
            LessonIntent::Pick(square) => return self.pick(square),
            LessonIntent::Undo => self.go_to(self.round.rewound(2 * self.progress().0.saturating_sub(1))),
            LessonIntent::Leave => return vec![CoachEffect::Guided],
            LessonIntent::Reply => {
                if self.awaited_reply().is_some_and(|reply| self.round.play(reply).is_ok()) {
                    return vec![CoachEffect::Sound(Cue::Mark(Seat::Sunflower))];
                }
            }
        }
        Vec::new()
    }
}
