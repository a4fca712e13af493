//! Checks the names, and starts the game or the event.

use model::{changes::Action, event::EventKind};
use rules::Rules;
use yew::Callback;

use super::{
    draft::{DraftEffect, DraftIntent, NewGameDraft, guess_renames},
    event_draft::EventDraft,
};
use crate::{
    reducer::Perform,
    table::{Intent, Runtime, view::narration},
    words::Message,
};

impl Perform for NewGameDraft {
    type Host = Runtime;

    fn perform(effect: DraftEffect, runtime: &Runtime, send: &Callback<DraftIntent>) {
        match effect {
            DraftEffect::CheckNames(setup) => {
                let checked =
                    runtime.read(|session| guess_renames(&setup, session.data(), session.platform()));
                send.emit(DraftIntent::NamesChecked(checked));
            }
            DraftEffect::StartEvent(kind, rules, entrants) => {
                match start_event(runtime, kind, rules, &entrants) {
                    Ok(()) => runtime.send.emit(Intent::Started),
                    Err(why) => send.emit(DraftIntent::EventRefused(why)),
                }
            }
            DraftEffect::Start(setup) => match runtime.apply(Action::Start(setup)) {
                Ok(()) => runtime.send.emit(Intent::Started),
                Err(error) => send.emit(DraftIntent::Refused(error)),
            },
        }
    }
}

fn start_event(runtime: &Runtime, kind: EventKind, rules: Rules, draft: &EventDraft) -> Result<(), Message> {
    let start = runtime.read(|session| draft.start(kind, rules, session.data(), session.platform()))?;
    runtime.apply(start).map_err(narration::step_error)
}
