use yew::prelude::*;

use crate::{components::text::Text, page::message::Message};

#[derive(PartialEq, Properties)]
pub struct GroupProps {
    pub legend: Message,
    /// `rows`, `chips` or `fields`.
    pub layout: &'static str,
    pub children: Html,
}

#[component]
pub fn Group(GroupProps { legend, layout, children }: &GroupProps) -> Html {
    html! {
        <fieldset>
            <legend><Text of={legend.clone()} /></legend>
            <div class={*layout}>{ children.clone() }</div>
        </fieldset>
    }
}
