//! Its effects are those that all the coach's screens share.

use yew::Callback;

use super::{PuzzleBoard, PuzzleIntent};
use crate::{
    coach::{self, CoachEffect},
    reducer::Perform,
    table::Runtime,
};

impl Perform for PuzzleBoard {
    type Host = Runtime;

    fn perform(effect: CoachEffect, runtime: &Runtime, send: &Callback<PuzzleIntent>) {
        coach::perform(effect, runtime, send.reform(|()| PuzzleIntent::Copied));
    }
}
