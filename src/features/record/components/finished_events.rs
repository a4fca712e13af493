use std::rc::Rc;

use model::{id::Id, record::Record};
use yew::prelude::*;

use crate::{
    components::{glyph::glyph, text::Text},
    features::record::{FinishedEvent, hooks::use_row_limit},
    hooks::use_words,
    table::view::{Icon, narration},
    words::say,
};

/// How many show. The rest are folded away.
const LATEST: usize = 3;

#[derive(PartialEq, Properties)]
pub struct FinishedEventsProps {
    pub events: Vec<FinishedEvent>,
    pub record: Rc<Record>,
    pub on_open: Callback<Id>,
}

#[component]
pub fn FinishedEvents(FinishedEventsProps { events, record, on_open }: &FinishedEventsProps) -> Html {
    let words = use_words();
    let limit = use_row_limit(events.len(), false);
    let item = |finished: &FinishedEvent| {
        let id = finished.copy.id;
        let date = words.date(finished.copy.played_at);
        let rules = narration::rules(finished.copy.event.terms().rules);
        html! {
            <li key={id.0}>
                <button type="button" data-event={finished.copy.title().map_or_else(|| words.say(&finished.title), String::from)} onclick={on_open.reform(move |_| id)}>
                    { glyph(Icon::TROPHY) }
                    <span class="about">
                        <b><Text of={finished.title.clone()} /></b>
                        if let Some(outcome) = finished.outcome(record) {
                            <Text of={outcome} />
                        }
                        <Text class="quiet" of={say("record.when").with("rules", rules).with("date", date.as_str())} />
                    </span>
                    { glyph(Icon::FORWARD) }
                </button>
            </li>
        }
    };
    html! {
        <section class="finished-events">
            <h3><Text of={say("record.events")} /></h3>
            <ul role="list">{ for events.iter().take(LATEST).map(item) }</ul>
            if events.len() > LATEST {
                <details>
                    <summary><Text of={say("record.earlier-events").count(events.len() - LATEST)} /></summary>
                    <ul role="list">{ for events.iter().take(limit).skip(LATEST).map(item) }</ul>
                </details>
            }
        </section>
    }
}
