use bee_and_sunflower::people::DisplayName;
use yew::prelude::*;

use super::text::Text;

#[derive(PartialEq, Properties)]
pub struct NameProps {
    pub name: DisplayName,
}

/// A player's name: not for a page translator to touch, nor to turn the text around it.
#[component]
pub fn Name(NameProps { name }: &NameProps) -> Html {
    html! { <bdi class="name" translate="no"><Text of={name.clone()} /></bdi> }
}
