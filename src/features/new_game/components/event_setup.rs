use std::rc::Rc;

use model::{
    event::{EventKind, TITLE_LIMIT, list::List},
    people::likeness,
    tournament::ROUNDS_TO_WIN,
};
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::list_table::ListTable;
use crate::{
    components::{
        button::Button,
        dialog::{Choice, Group},
        text::Text,
    },
    features::new_game::{
        KnownNames,
        event_draft::{EventDraft, EventDraftIntent},
    },
    hooks::use_refused_paste,
    table::{Runtime, view::Icon},
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct EventSetupProps {
    pub runtime: Runtime,
    pub kind: EventKind,
    pub draft: EventDraft,
    pub known: KnownNames,
    pub invalid: bool,
    pub on_intent: Callback<EventDraftIntent>,
}

/// An event's part of `New game`: the list, each person as understood, and the wins.
#[component]
pub fn EventSetup(
    EventSetupProps { runtime, kind, draft, known, invalid, on_intent }: &EventSetupProps,
) -> Html {
    let KnownNames { lists, earlier } = known;
    let entries = runtime.read(|session| draft.entries(session.platform()));
    let acquaintance =
        runtime.read(|session| draft.acquaintance(&entries, session.data(), session.platform()));
    let title = draft.title(&acquaintance);
    let on_title = |event: InputEvent| {
        EventDraftIntent::TypeTitle(event.target_unchecked_into::<HtmlInputElement>().value())
    };
    let known = entries.iter().zip(&acquaintance.is_known).filter(|(_, is_known)| **is_known == Some(true));
    let known = Vec::from_iter(known.map(|(entry, _)| entry.name.clone()));
    let look_of = |name: &String| runtime.read(|session| likeness(name, session.platform()));
    let send = |intent: EventDraftIntent| on_intent.reform(move |()| intent.clone());
    let on_input = |event: InputEvent| {
        EventDraftIntent::Type(event.target_unchecked_into::<HtmlTextAreaElement>().value())
    };

    let onpaste = use_refused_paste(List::fits, on_intent.reform(EventDraftIntent::Type));

    let names = Rc::new(Vec::from_iter(entries.iter().map(|entry| entry.name.clone())));
    let looks = Vec::from_iter(names.iter().map(look_of));
    let tick = |name: &String| {
        let look = look_of(name);
        let place = looks.iter().position(|each| *each == look);
        let names = names.clone();
        let toggled = name.clone();
        let on_choose = on_intent.reform(move |()| {
            let mut names = names.to_vec();
            match place {
                Some(place) => _ = names.remove(place),
                None => names.push(toggled.clone()),
            }
            EventDraftIntent::Fill(names)
        });
        html! { <Choice checked={place.is_some()} {on_choose}><Text of={name.as_str()} /></Choice> }
    };
    html! {
        <>
            <div class="entrants">
                <label for="entrants"><Text of={say("list.label")} /></label>
                <textarea
                    id="entrants"
                    name="entrants"
                    rows="4"
                    dir="auto"
                    autocomplete="off"
                    autocapitalize="words"
                    spellcheck="false"
                    aria-describedby="entrant-count"
                    aria-invalid={invalid.then_some("true")}
                    value={draft.text().to_owned()}
                    oninput={on_intent.reform(on_input)}
                    {onpaste}
                />
                if draft.text().trim().is_empty() && !lists.is_empty() {
                    <div class="ticks">
                        for (label, names) in lists.iter().cloned() {
                            <Button {label} icon={Icon::BRING_BACK} on_press={send(EventDraftIntent::Fill(names))} />
                        }
                    </div>
                }
                <p id="entrant-count" class="quiet"><Text of={draft.count(*kind)} /></p>
                if let Some((reading, label)) = draft.other_reading() {
                    <div class="reading">
                        <p><Text of={reading} /></p>
                        <Button {label} on_press={send(EventDraftIntent::ReadTheOtherWay)} />
                    </div>
                }
                if let Some(doubt) = draft.doubt() {
                    <p class="reading"><Text of={doubt} /></p>
                }
                if !draft.list().rows().is_empty() {
                    <ListTable list={draft.list().clone()} {entries} is_known={acquaintance.is_known} on_intent={on_intent.clone()} />
                }
                if !known.is_empty() {
                    <div class="known-note">
                        <p class="quiet"><Text of={say("list.known-count").count(known.len())} /></p>
                        <Button label={say("list.all-new")} on_press={send(EventDraftIntent::SetKnown(known, false))} />
                    </div>
                }
                if !earlier.is_empty() {
                    <details>
                        <summary><Text of={say("list.earlier")} /></summary>
                        <div class="ticks">{ for earlier.iter().map(tick) }</div>
                    </details>
                }
                <label for="event-title"><Text of={say("list.title")} /></label>
                <input
                    id="event-title"
                    type="text"
                    name="title"
                    dir="auto"
                    autocomplete="off"
                    maxlength={TITLE_LIMIT.to_string()}
                    value={title}
                    oninput={on_intent.reform(on_title)}
                />
            </div>
            <Group legend={say("event.wins")} layout="chips">
                for wins in 1..=ROUNDS_TO_WIN {
                    <Choice
                        group="wins"
                        value={wins.to_string()}
                        checked={wins == draft.wins(*kind)}
                        on_choose={send(EventDraftIntent::ChooseWins(wins))}
                    >
                        <Text of={say("event.first-to").with("goal", wins)} />
                    </Choice>
                }
            </Group>
        </>
    }
}
