use model::{id::Id, record::TournamentResult};
use yew::prelude::*;

use super::result_item::ResultItem;
use crate::{
    components::{button::Button, text::Text},
    features::record::Results,
    table::view::Icon,
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct ResultListProps {
    pub results: Results,
    pub on_turn: Callback<usize>,
    pub on_review: Callback<Id>,
    /// With this, each result can be removed.
    #[prop_or_default]
    pub on_remove: Option<Callback<TournamentResult>>,
}

/// A page of results. The buttons that turn it are above it, so that a short page does not move them.
#[component]
pub fn ResultList(ResultListProps { results, on_turn, on_review, on_remove }: &ResultListProps) -> Html {
    let turn = |page: Option<usize>| page.map(|page| on_turn.reform(move |()| page));
    html! {
        if !results.rows.is_empty() {
            <section>
                <div class="pager">
                    <h3><Text of={say("record.results")} /></h3>
                    if let Some(range) = &results.range {
                        <p class="quiet" aria-live="polite"><Text of={range.clone()} /></p>
                        <Button label={say("record.newer")} icon={Icon::BACK} class="icon-only" repeats=true on_press={turn(results.newer)} />
                        <Button label={say("record.older")} icon={Icon::FORWARD} class="icon-only" repeats=true on_press={turn(results.older)} />
                    }
                </div>
                <ol class="results">
                    for row in &results.rows {
                        <ResultItem row={row.clone()} on_review={on_review.clone()} on_remove={on_remove.clone()} />
                    }
                </ol>
            </section>
        }
    }
}
