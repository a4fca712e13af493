//! What the tests of the coach's three screens share.

use engine::Engine;
use rules::Square;

use super::{CoachEffect, CoachView};
use crate::{
    table::{
        Cue,
        view::{Accent, Control},
    },
    tests::tab::english,
};

/// Its clock stands still, so it searches until it has a proof.
pub fn engine() -> Engine {
    Engine::new(|| 0.0, 1)
}

pub fn square(number: u8) -> Square {
    number.try_into().unwrap()
}

/// The effects that outlast a sound.
pub fn lasting(effects: Vec<CoachEffect>) -> Vec<CoachEffect> {
    effects.into_iter().filter(|effect| !matches!(effect, CoachEffect::Sound(_))).collect()
}

pub const REFUSED: [CoachEffect; 1] = [CoachEffect::Sound(Cue::Refused)];

impl<I: Clone> CoachView<I> {
    pub fn title(&self) -> String {
        english(std::slice::from_ref(&self.headline.title))
    }

    pub fn detail(&self) -> String {
        english(std::slice::from_ref(&self.headline.detail))
    }

    /// It also fails on any entry or placeholder that the view lacks.
    pub fn said(&self) -> String {
        _ = (self.title(), self.detail(), english(&self.narration));
        english(&self.message)
    }

    /// What a button would send: `None` while it has nothing to do.
    pub fn button(&self, label: &str) -> Option<I> {
        let is_it = |control: &&Control<I>| english(std::slice::from_ref(&control.label)) == label;
        self.offer.iter().chain(&self.controls).find(is_it).expect(label).intent.clone()
    }

    pub fn accented(&self, accent: Accent) -> Vec<u8> {
        self.scene.spots().filter(|spot| spot.accent == Some(accent)).map(|spot| spot.square.into()).collect()
    }

    pub fn marks(&self) -> usize {
        self.scene.spots().filter(|spot| spot.mark.is_some()).count()
    }

    pub fn playable(&self) -> Vec<Square> {
        self.scene.spots().filter(|spot| spot.playable).map(|spot| spot.square).collect()
    }
}
