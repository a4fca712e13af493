use bee_and_sunflower::Finished;
use yew::prelude::*;

use super::BIN;
use crate::{
    components::{button::Button, hooks::use_words, text::Text, token::Token},
    page::{
        record::{ResultRow, Results},
        sentence::say,
        view::{Icon, Tone, narration},
    },
};

#[derive(PartialEq, Properties)]
pub struct ResultListProps {
    pub results: Results,
    pub on_turn: Callback<usize>,
    /// With this, each result can be removed.
    #[prop_or_default]
    pub on_remove: Option<Callback<Finished>>,
}

/// A page of results. The buttons that turn it are above it, so that a short page does not move them.
#[component]
pub fn ResultList(ResultListProps { results, on_turn, on_remove }: &ResultListProps) -> Html {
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
                        <ResultItem row={row.clone()} on_remove={on_remove.clone()} />
                    }
                </ol>
            </section>
        }
    }
}

#[derive(PartialEq, Properties)]
struct ResultItemProps {
    row: ResultRow,
    on_remove: Option<Callback<Finished>>,
}

#[component]
fn ResultItem(ResultItemProps { row, on_remove }: &ResultItemProps) -> Html {
    let (result, words) = (row.result, use_words());
    let date = words.date(result.at);
    let when = say("record.when").with("rules", narration::rules(result.rules)).with("date", date.as_str());
    html! {
        <li class={row.is_removed.then_some("removed")}>
            <Token seat={result.champion()} />
            <p>
                <Text of={row.summary.clone()} />
                <Text class="quiet" of={if row.is_removed { say("record.removed") } else { when }} />
            </p>
            <b><Text of={row.score.clone()} /></b>
            if let Some(on_remove) = on_remove {
                <Button
                    label={say("record.remove").with("result", row.summary.clone()).with("date", date.as_str())}
                    icon={BIN}
                    class="icon-only"
                    tone={Tone::Quiet}
                    on_press={(!row.is_removed).then(|| on_remove.reform(move |()| result))}
                />
            }
        </li>
    }
}
