use web_sys::Element;
use yew::prelude::*;

use crate::browser::focus;

/// After each render, finds a new place for the focus if its element has gone.
#[hook]
pub fn use_focus_rescue() {
    use_effect(focus::rescue);
}

/// Focuses what a selector finds, after the first render.
#[hook]
pub fn use_initial_focus(selector: &'static str) {
    use_focus_when(Some(0), selector);
}

/// Focuses what a selector finds, each time that `occasion` changes to another `Some`.
#[hook]
pub fn use_focus_when(occasion: Option<usize>, selector: &'static str) {
    use_effect_with(occasion, move |occasion| {
        if occasion.is_some() {
            focus::on(selector);
        }
    });
}

/// Scrolls the element with the returned ref into view, each time that `count` changes to more than 0.
#[hook]
pub fn use_scroll_into_view(count: u32) -> NodeRef {
    let node = use_node_ref();
    use_effect_with((count, node.clone()), |(count, node)| {
        if *count > 0
            && let Some(element) = node.cast::<Element>()
        {
            element.scroll_into_view_with_bool(false);
        }
    });
    node
}
