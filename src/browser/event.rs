//! Starting an event, and taking its steps.

use model::{
    changes::event::{RunEvent, StartEvent},
    event::{EventKind, Terms},
};
use rules::Rules;
use yew::Callback;

use super::{
    platform::Browser,
    runtime::{Perform, Runtime},
};
use crate::page::{
    event::{EventDraft, OverviewIntent, refusal},
    message::Message,
};

impl Perform<OverviewIntent> for RunEvent {
    fn perform(self, runtime: &Runtime, send: &Callback<OverviewIntent>) {
        send.emit(OverviewIntent::Answered(self.1.clone(), runtime.apply(self)));
    }
}

/// Gives the reason if it does not start.
pub(super) fn start(
    runtime: &Runtime,
    kind: EventKind,
    rules: Rules,
    draft: &EventDraft,
) -> Result<(), Message> {
    let (terms, names) = (Terms { rules, wins: draft.wins(kind) }, draft.names(kind, &Browser)?);
    runtime.apply(StartEvent { kind, terms, names }).map_err(refusal)
}
