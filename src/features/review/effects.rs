//! Its effects are those that all the coach's screens share.

use yew::Callback;

use super::{Analysis, ReviewIntent};
use crate::{
    coach::{self, CoachEffect},
    reducer::Perform,
    table::Runtime,
};

impl Perform for Analysis {
    type Host = Runtime;

    fn perform(effect: CoachEffect, runtime: &Runtime, send: &Callback<ReviewIntent>) {
        coach::perform(effect, runtime, send.reform(|()| ReviewIntent::Copied));
    }
}
