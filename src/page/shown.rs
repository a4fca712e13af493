//! Which position is on the board: the game's, or one from its review.

use bee_and_sunflower::{
    Round,
    engine::{Answer, Review, Slip},
};

use super::{Mode, Page, Step, Thought};

impl Page {
    /// The engine's verdict on the round, once it has come.
    pub fn review(&self) -> Option<&Review> {
        match &self.turn.thought {
            Thought::Answered(Answer::Review(review)) => Some(review),
            _ => None,
        }
    }

    pub fn slip(&self) -> Option<&Slip> {
        self.review()?.slip.as_ref()
    }

    /// How many of the round's own moves are shown at a step of the review.
    pub fn plies_at(&self, step: Step) -> usize {
        match (step, self.slip()) {
            (Step::After(plies), _) => plies,
            (Step::Start, Some(slip)) => slip.ply + 1,
            (Step::Trying | Step::Tried(_), Some(slip)) => slip.ply,
            (_, None) => self.game.tournament().round().moves().len(),
        }
    }

    pub fn shown_round(&self) -> Round {
        let round = self.game.tournament().round();
        let Mode::Review(step) = self.turn.mode else { return round.clone() };
        let mut round = round.rewound(self.plies_at(step));
        if let Step::Tried(Some(square)) = step {
            _ = round.play(square);
        }
        round
    }
}
