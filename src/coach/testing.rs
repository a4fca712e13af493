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

/// What a player would see of a screen.
pub trait Seen<I: Clone> {
    fn view(&self) -> &CoachView<I>;

    fn title(&self) -> String {
        english(std::slice::from_ref(&self.view().headline.title))
    }

    fn detail(&self) -> String {
        english(std::slice::from_ref(&self.view().headline.detail))
    }

    /// It also fails on any entry or placeholder that the view lacks.
    fn said(&self) -> String {
        _ = (self.title(), self.detail(), english(&self.view().narration));
        english(&self.view().message)
    }

    /// What a button would send: `None` while it has nothing to do.
    fn button(&self, label: &str) -> Option<I> {
        let is_it = |control: &&Control<I>| english(std::slice::from_ref(&control.label)) == label;
        self.view().offer.iter().chain(&self.view().controls).find(is_it).expect(label).intent.clone()
    }

    fn accented(&self, accent: Accent) -> Vec<u8> {
        self.view()
            .scene
            .spots()
            .filter(|spot| spot.accent == Some(accent))
            .map(|spot| spot.square.into())
            .collect()
    }

    fn marks(&self) -> usize {
        self.view().scene.spots().filter(|spot| spot.mark.is_some()).count()
    }

    fn playable(&self) -> Vec<Square> {
        self.view().scene.spots().filter(|spot| spot.playable).map(|spot| spot.square).collect()
    }
}

impl<I: Clone> Seen<I> for CoachView<I> {
    fn view(&self) -> &Self {
        self
    }
}
