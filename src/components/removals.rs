use model::id::Id;
use yew::prelude::*;

use super::{text::Text, way_back::WayBack};
use crate::{table::view::RemovalRow, words::say};

#[derive(PartialEq, Properties)]
pub struct RemovalsProps {
    pub rows: Vec<RemovalRow>,
    pub on_bring_back: Callback<Id>,
}

/// What was removed, each with its `Bring back`. A new row is announced.
#[component]
pub fn Removals(RemovalsProps { rows, on_bring_back }: &RemovalsProps) -> Html {
    html! {
        <section class={classes!("removals", rows.is_empty().then_some("unseen"))} aria-live="polite">
            if !rows.is_empty() {
                <h3><Text of={say("removed.title")} /></h3>
                <ul role="list">
                    for &RemovalRow { id, ref title, ref promise, .. } in rows {
                        <li key={id.0} data-removed="">
                            <WayBack
                                title={title.clone()}
                                promise={promise.clone()}
                                on_press={on_bring_back.reform(move |()| id)}
                            />
                        </li>
                    }
                </ul>
            }
        </section>
    }
}
