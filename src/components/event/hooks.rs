use std::rc::Rc;

use model::changes::event::EventStep;
use yew::prelude::*;

use crate::{
    components::hooks::use_local_reducer,
    page::event::{NamedEvent, Overview, OverviewIntent},
};

/// The reducer that runs an event. It also enters a result that the board has reached, or lost again.
#[hook]
pub fn use_overview(named: &NamedEvent) -> (Rc<Overview>, Callback<OverviewIntent>) {
    let (state, send) = use_local_reducer(|| Overview::new(named.game));
    let collect = send.clone();
    use_effect_with(named.is_unsaved, move |&is_unsaved| {
        if is_unsaved {
            collect.emit(OverviewIntent::Step(EventStep::Collect));
        }
    });
    (state, send)
}
