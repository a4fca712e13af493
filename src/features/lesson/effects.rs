//! Its effects are those that all the coach's screens share.

use yew::Callback;

use super::{Lesson, LessonIntent};
use crate::{
    coach::{self, CoachEffect},
    reducer::Perform,
    table::Runtime,
};

impl Perform for Lesson {
    type Host = Runtime;

    fn perform(effect: CoachEffect, runtime: &Runtime, _: &Callback<LessonIntent>) {
        coach::perform(effect, runtime, Callback::noop());
    }
}
