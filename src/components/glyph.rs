use yew::prelude::*;

use crate::page::view::Icon;

#[derive(PartialEq, Properties)]
pub struct GlyphProps {
    pub icon: Icon,
}

/// An icon. Words beside it, or a label, say what it means.
#[component]
pub fn Glyph(GlyphProps { icon }: &GlyphProps) -> Html {
    let class = classes!("icon", icon.points_the_way().then_some("mirrored"));
    html! { <svg {class} viewBox="0 0 24 24" aria-hidden="true"><path d={icon.0} /></svg> }
}
