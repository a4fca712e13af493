use std::rc::Rc;

use model::id::Id;
use yew::prelude::*;

use super::{result_correction::ResultCorrection, result_item::ResultItem};
use crate::{
    components::{button::Button, text::Text},
    features::record::{Browse, Browsing, RecordTask, Results},
    table::view::Icon,
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct ResultListProps {
    pub results: Results,
    pub browsing: Rc<Browsing>,
    pub send: Callback<Browse>,
    pub on_review: Callback<Id>,
}

/// A page of results. The buttons that turn it are above it, so that a short page does not move them.
#[component]
pub fn ResultList(ResultListProps { results, browsing, send, on_review }: &ResultListProps) -> Html {
    let turn = |page: Option<usize>| page.map(|page| send.reform(move |()| Browse::TurnTo(page)));
    let on_someone_else = send.reform(|id| Browse::Begin(RecordTask::SomeoneElse(id)));
    let on_remove = send.reform(Browse::Remove);
    html! {
        if !results.rows.is_empty() {
            <section class="result-page">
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
                        <ResultItem row={row.clone()} on_review={on_review.clone()} on_someone_else={on_someone_else.clone()} on_remove={on_remove.clone()} />
                        if browsing.task == Some(RecordTask::SomeoneElse(row.result.id)) {
                            <ResultCorrection
                                result={row.result.id}
                                people={row.people.clone()}
                                objection={browsing.objection.clone()}
                                attempts={browsing.attempts}
                                send={send.clone()}
                            />
                        }
                    }
                </ol>
            </section>
        }
    }
}
