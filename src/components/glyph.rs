use yew::prelude::*;

use crate::table::view::Icon;

/// An icon. It is hidden from screen readers, so it needs a label or words beside it.
pub fn glyph(icon: Icon) -> Html {
    let class = classes!("icon", icon.points_the_way().then_some("mirrored"));
    html! { <svg {class} viewBox="0 0 24 24" aria-hidden="true"><path d={icon.0} /></svg> }
}
