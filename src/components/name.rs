use model::people::DisplayName;
use yew::prelude::*;

use super::text::Text;

/// A player's name. A page translator leaves it alone, and its direction does not affect the text around it.
pub fn player_name(name: &DisplayName) -> Html {
    html! { <bdi class="name" translate="no"><Text of={name.clone()} /></bdi> }
}
