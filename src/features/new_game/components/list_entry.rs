use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    components::text::Text,
    features::new_game::event_draft::{EventDraftIntent, ListEntry},
    hooks::use_words,
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct ListEntryItemProps {
    pub entry: ListEntry,
    /// If someone here has the name, whether it means them.
    pub is_known: Option<bool>,
    pub on_intent: Callback<EventDraftIntent>,
}

/// One person as understood, with a field where the name needs a second look.
#[component]
pub fn ListEntryItem(ListEntryItemProps { entry, is_known, on_intent }: &ListEntryItemProps) -> Html {
    let words = use_words();
    let ListEntry { listed, name, remark, error, .. } = entry.clone();
    let label = say("list.name-for").with("name", listed.0.as_str()).with("number", listed.1 + 1);
    let oninput = on_intent.reform(move |event: InputEvent| {
        EventDraftIntent::Correct(listed.clone(), event.target_unchecked_into::<HtmlInputElement>().value())
    });
    let mark = is_known.map(|is_known| {
        let label = say(if is_known { "list.is-known" } else { "list.is-new" }).with("name", name.as_str());
        let other_way = EventDraftIntent::SetKnown(vec![name.clone()], !is_known);
        html! {
            <button
                type="button"
                class={classes!("known-mark", is_known.then_some("known"))}
                aria-label={words.say(&label)}
                onclick={on_intent.reform(move |_| other_way.clone())}
            >
                <Text of={say(if is_known { "list.known" } else { "list.new" })} />
            </button>
        }
    });
    html! {
        <div data-entrant={name.clone()}>
            if let Some(remark) = remark {
                <input
                    type="text"
                    dir="auto"
                    autocomplete="off"
                    aria-label={words.say(&label)}
                    aria-invalid={error.is_some().then_some("true")}
                    value={name}
                    {oninput}
                />
                <Text class={if error.is_some() { "error" } else { "quiet" }} of={error.unwrap_or(remark)} />
            } else {
                <bdi translate="no"><Text of={name.as_str()} /></bdi>
            }
            { mark }
        </div>
    }
}
