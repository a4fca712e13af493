use model::id::Id;
use yew::prelude::*;

use super::{button::Button, text::Text, way_back::WayBack};
use crate::{
    table::view::{Icon, RemovalRow},
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct RemovalsProps {
    pub rows: Vec<RemovalRow>,
    pub on_bring_back: Callback<Id>,
    pub on_review: Callback<Id>,
}

/// What was removed, each with its `Bring back`. A new row is announced.
#[component]
pub fn Removals(RemovalsProps { rows, on_bring_back, on_review }: &RemovalsProps) -> Html {
    html! {
        <section class={classes!("removals", rows.is_empty().then_some("unseen"))} aria-live="polite">
            if !rows.is_empty() {
                <h3><Text of={say("removed.title")} /></h3>
                <ul role="list">
                    for &RemovalRow { id, ref title, ref promise, has_rounds, .. } in rows {
                        <li key={id.0} data-removed="">
                            <WayBack title={title.clone()} promise={promise.clone()}>
                                <Button label={say("button.bring-back")} icon={Icon::BRING_BACK} on_press={on_bring_back.reform(move |()| id)} />
                                if has_rounds {
                                    <Button label={say("button.review")} icon={Icon::MAGNIFIER} class="icon-only" on_press={on_review.reform(move |()| id)} />
                                }
                            </WayBack>
                        </li>
                    }
                </ul>
            }
        </section>
    }
}
