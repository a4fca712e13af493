use std::rc::Rc;

use yew::prelude::*;

use crate::{components::text::Text, features::event::NamedEvent, hooks::use_words, words::say};

#[derive(PartialEq, Properties)]
pub struct CaptionProps {
    pub named: Rc<NamedEvent>,
}

/// The event's title and date. It shows only in print.
#[component]
pub fn Caption(CaptionProps { named }: &CaptionProps) -> Html {
    let date = use_words().date(named.began_at);
    html! {
        <p class="event-caption">
            if let Some(title) = &named.title {
                <Text of={say("event.titled").with("title", title.as_str()).with("what", date.as_str())} />
            } else {
                <Text of={date.as_str()} />
            }
        </p>
    }
}
