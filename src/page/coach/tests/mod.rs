//! The three reducers, answered by a real engine.

mod lesson;
mod puzzle;
mod review;

use engine::Engine;
use rules::Square;

use super::{CoachEffect, CoachView};
use crate::page::{
    Cue,
    tests::tab::english,
    view::{Accent, Control},
};

/// Its clock stands still, so it searches until it has a proof.
fn engine() -> Engine {
    Engine::new(|| 0.0, 1)
}

fn square(number: u8) -> Square {
    number.try_into().unwrap()
}

/// The effects that outlast a sound.
fn lasting(effects: Vec<CoachEffect>) -> Vec<CoachEffect> {
    effects.into_iter().filter(|effect| !matches!(effect, CoachEffect::Sound(_))).collect()
}

const REFUSED: [CoachEffect; 1] = [CoachEffect::Sound(Cue::Refused)];

impl<I: Clone> CoachView<I> {
    fn title(&self) -> String {
        english(std::slice::from_ref(&self.headline.title))
    }

    fn detail(&self) -> String {
        english(std::slice::from_ref(&self.headline.detail))
    }

    /// It also fails on any entry or placeholder that the view lacks.
    fn said(&self) -> String {
        _ = (self.title(), self.detail(), english(&self.narration));
        english(&self.message)
    }

    /// What a button would send: `None` while it has nothing to do.
    fn button(&self, label: &str) -> Option<I> {
        let is_it = |control: &&Control<I>| english(std::slice::from_ref(&control.label)) == label;
        self.offer.iter().chain(&self.controls).find(is_it).expect(label).intent.clone()
    }

    fn accented(&self, accent: Accent) -> Vec<u8> {
        self.scene.spots().filter(|spot| spot.accent == Some(accent)).map(|spot| spot.square.into()).collect()
    }

    fn marks(&self) -> usize {
        self.scene.spots().filter(|spot| spot.mark.is_some()).count()
    }

    fn playable(&self) -> Vec<Square> {
        self.scene.spots().filter(|spot| spot.playable).map(|spot| spot.square).collect()
    }
}
