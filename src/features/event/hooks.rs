use std::rc::Rc;

use model::changes::event::EventStep;
use yew::prelude::*;

use super::{NamedEvent, OverviewIntent, OverviewState};
use crate::{reducer::use_reducer_with_effects, table::Runtime};

/// The reducer that runs an event. It also saves the board's result into the event when a match is
/// won, or when that win is taken back.
#[hook]
pub fn use_overview(runtime: &Runtime, named: &NamedEvent) -> (Rc<OverviewState>, Callback<OverviewIntent>) {
    let (state, send) = use_reducer_with_effects(runtime, || OverviewState::new(named.game));
    let collect = send.clone();
    use_effect_with(named.is_unsaved, move |&is_unsaved| {
        if is_unsaved {
            collect.emit(OverviewIntent::Step(EventStep::Collect));
        }
    });
    (state, send)
}
