use yew::prelude::*;

use crate::{components::text::Text, words::Message};

#[derive(PartialEq, Properties)]
pub struct GroupProps {
    pub legend: Message,
    /// `rows`, `chips` or `fields`.
    pub layout: &'static str,
    /// Its choices stay in the form, out of sight.
    #[prop_or_default]
    pub folded: bool,
    pub children: Html,
}

#[component]
pub fn Group(GroupProps { legend, layout, folded, children }: &GroupProps) -> Html {
    html! {
        <fieldset hidden={*folded}>
            <legend><Text of={legend.clone()} /></legend>
            <div class={*layout}>{ children.clone() }</div>
        </fieldset>
    }
}
