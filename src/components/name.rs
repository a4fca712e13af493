use model::people::DisplayName;
use yew::prelude::*;

use super::text::Text;

/// A player's name: not for a page translator to touch, nor to turn the text around it.
pub fn player_name(name: &DisplayName) -> Html {
    html! { <bdi class="name" translate="no"><Text of={name.clone()} /></bdi> }
}
