use bee_and_sunflower::Called;
use yew::prelude::*;

use super::text::Text;

#[derive(PartialEq, Properties)]
pub struct NameProps {
    pub called: Called,
}

/// A player's name: not for a page translator to touch, nor to turn the text around it.
#[component]
pub fn Name(NameProps { called }: &NameProps) -> Html {
    html! { <bdi class="name" translate="no"><Text of={called.clone()} /></bdi> }
}
