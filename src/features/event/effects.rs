//! Takes an event's steps.

use model::changes::event::RunEvent;
use yew::Callback;

use super::{OverviewIntent, OverviewState};
use crate::{reducer::Perform, table::Runtime};

impl Perform for OverviewState {
    type Host = Runtime;

    fn perform(run: RunEvent, runtime: &Runtime, send: &Callback<OverviewIntent>) {
        send.emit(OverviewIntent::Answered(run.1.clone(), runtime.apply(run)));
    }
}
