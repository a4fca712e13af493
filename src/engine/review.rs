//! Finding the move that gave a round away.

use super::{Engine, Review, Slip, is_solvable};
use crate::{Outcome, Round, Seat};

/// The search time for all the positions of a round together, and for a closer
/// look at the slip, in milliseconds.
const SURVEY_TIME: f64 = 2000.0;
const SLIP_TIME: f64 = 400.0;

/// Estimates that differ by less than this count as equal.
const NOISE: f32 = 0.05;

impl Engine {
    pub(super) fn review(&mut self, round: &Round) -> Option<Review> {
        let outcome = round.outcome()?;
        // The winner's mistakes were paid back, so they gave nothing away.
        let suspects = (0..round.moves().len()).filter(|&ply| outcome != Outcome::Win(round.mover_of(ply)));
        if is_solvable(round) {
            let slip = suspects.rev().find_map(|ply| self.exact_slip(round, ply));
            return Some(Review { slip, chances: Vec::new() });
        }

        let chances = self.survey(round)?;
        let cost = |ply: usize| {
            for_seat(round.mover_of(ply), chances[ply]) - for_seat(round.mover_of(ply), chances[ply + 1])
        };
        let mut suspects: Vec<usize> = suspects.filter(|&ply| cost(ply) > NOISE).collect();
        suspects.sort_by(|&one, &other| cost(other).total_cmp(&cost(one)));
        let slip = suspects.into_iter().take(3).find_map(|ply| self.estimated_slip(round, ply));
        Some(Review { slip, chances: chances.iter().map(|chance| (chance * 100.0).round() as u8).collect() })
    }

    /// The move as a slip, if it turned a win into a draw or either into a loss.
    fn exact_slip(&mut self, round: &Round, ply: usize) -> Option<Slip> {
        let before = round.rewound(ply);
        let prospect = self.solver.prospect(&before).signum();
        let sound = self.solver.moves(&before).into_iter().filter(|(_, value)| value.signum() == prospect);
        let sound: Vec<_> = sound.map(|(square, _)| square).collect();
        if sound.contains(&round.moves()[ply]) {
            return None;
        }
        Some(Slip { ply, better: self.advise(&before, SLIP_TIME)?, sound })
    }

    /// The move as a slip, if a closer look still finds a clearly better one.
    fn estimated_slip(&mut self, round: &Round, ply: usize) -> Option<Slip> {
        let better = self.advise(&round.rewound(ply), SLIP_TIME)?;
        let sound = self.search.moves().filter(|&(_, score)| score > self.search.prospect() - NOISE);
        let sound: Vec<_> = sound.map(|(square, _)| square).collect();
        (!sound.contains(&round.moves()[ply])).then_some(Slip { ply, better, sound })
    }

    /// The bee's estimated score on the empty board and after each move.
    fn survey(&mut self, round: &Round) -> Option<Vec<f32>> {
        let positions = round.moves().len() + 1;
        let each = SURVEY_TIME / positions as f64;
        (0..positions)
            .map(|ply| {
                let then = round.rewound(ply);
                Some(match then.outcome() {
                    Some(Outcome::Win(seat)) => for_seat(seat, 1.0),
                    Some(Outcome::Draw) => 0.5,
                    None => {
                        self.search.think(&then, each, self.clock, &mut self.rng)?;
                        for_seat(round.mover_of(ply), self.search.prospect())
                    }
                })
            })
            .collect()
    }
}

/// Turns the bee's score into a seat's, or back.
fn for_seat(seat: Seat, score: f32) -> f32 {
    if seat == Seat::Bee { score } else { 1.0 - score }
}
