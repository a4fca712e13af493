use yew::prelude::*;

use crate::table::view::Icon;

/// An icon. Words beside it, or a label, say what it means.
pub fn glyph(icon: Icon) -> Html {
    let class = classes!("icon", icon.points_the_way().then_some("mirrored"));
    html! { <svg {class} viewBox="0 0 24 24" aria-hidden="true"><path d={icon.0} /></svg> }
}
