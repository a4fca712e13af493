use bee_and_sunflower::people::DisplayName;
use yew::prelude::*;

use super::text::Text;

#[derive(PartialEq, Properties)]
pub struct NameProps {
    pub called: DisplayName,
}

/// A player's name: not for a page translator to touch, nor to turn the text around it.
#[component]
pub fn Name(NameProps { called }: &NameProps) -> Html {
    html! { <bdi class="name" translate="no"><Text of={called.clone()} /></bdi> }
}
