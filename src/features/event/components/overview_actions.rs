use std::rc::Rc;

use model::{
    changes::event::EventStep,
    event::{EventAct, EventKind, RollCall},
};
use yew::prelude::*;

use crate::{
    components::{button::Button, csv_button::CsvButton, print_button::PrintButton},
    features::event::{NamedEvent, OverviewDialog, OverviewIntent, standings},
    table::view::{Icon, Tone},
    words::{Words, say},
};

const BRACKET: Icon = Icon("M3 4h6v6H3m6-3h6v10H9m-6-3h6v6H3m12-8h6");
const TABLET: Icon = Icon("M5 3h14v18H5zm6 15h2");
const PEOPLE: Icon = Icon("M9 4a4 4 0 100 8 4 4 0 000-8M2 20q1-5 7-5t7 5m0-16a4 4 0 010 8m3 3q3 1 3 5");

#[derive(PartialEq, Properties)]
pub struct OverviewActionsProps {
    pub named: Rc<NamedEvent>,
    pub on_intent: Callback<OverviewIntent>,
    /// The buttons for the projector.
    pub children: Html,
}

/// The buttons that concern the whole event.
#[component]
pub fn OverviewActions(OverviewActionsProps { named, on_intent, children }: &OverviewActionsProps) -> Html {
    let event = &named.event;
    let sheet = named.clone();
    let send = |intent: OverviewIntent| on_intent.reform(move |()| intent.clone());
    let rows = Callback::from(move |words: Words| standings::spreadsheet(&sheet, &*words));
    let way_on = match (event.kind(), event.is_over()) {
        (EventKind::Cup, false) => Some(("button.next-match", Tone::Primary, EventStep::NextMatch)),
        (EventKind::Cup, true) => None,
        (EventKind::League, false) => {
            Some(("league.next", Tone::Primary, EventStep::Act(EventAct::NextRound)))
        }
        (EventKind::League, true) => {
            Some(("league.reopen", Tone::Ordinary, EventStep::Act(EventAct::Reopen)))
        }
    };
    let is_waiting = !event.is_over() && event.ready().next().is_some();
    let end = if is_waiting { OverviewIntent::Open(OverviewDialog::Ending) } else { EventAct::End.into() };
    let subject = format!("{} {}", event.kind().word(), named.title.as_deref().unwrap_or_default());
    html! {
        <div class="event-actions">
            if let Some((label, tone, step)) = way_on {
                <Button label={say(label)} icon={Icon::PLAY} {tone} on_press={send(OverviewIntent::Step(step))} />
            }
            if !event.is_over() {
                <Button label={say("event.people")} icon={PEOPLE} on_press={send(OverviewIntent::CallRoll(RollCall::of(event)))} />
            } else {
                <Button label={say("button.someone-else")} icon={Icon::PENCIL} on_press={send(OverviewIntent::Open(OverviewDialog::SomeoneElse))} />
            }
            if !event.is_over() {
                <Button label={say("tablets.title")} icon={TABLET} on_press={is_waiting.then(|| send(OverviewIntent::Open(OverviewDialog::Tablets)))} />
            }
            { children.clone() }
            if event.kind() == EventKind::Cup {
                <Button label={say("cup.bracket")} icon={BRACKET} on_press={send(OverviewIntent::Open(OverviewDialog::Bracket))} />
            } else if !event.is_over() {
                <Button label={say("league.end")} icon={Icon::TROPHY} on_press={event.has_results().then(|| send(end))} />
            }
            <PrintButton />
            <CsvButton {subject} at={named.began_at} {rows} />
        </div>
    }
}
