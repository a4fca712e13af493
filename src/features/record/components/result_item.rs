use model::{id::Id, record::TournamentResult};
use yew::prelude::*;

use super::BIN;
use crate::{
    components::{button::Button, text::Text, token::Token},
    features::record::ResultRow,
    hooks::use_words,
    table::view::{Icon, Tone},
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct ResultItemProps {
    pub row: ResultRow,
    pub on_review: Callback<Id>,
    pub on_someone_else: Callback<Id>,
    pub on_remove: Callback<TournamentResult>,
}

#[component]
pub fn ResultItem(ResultItemProps { row, on_review, on_someone_else, on_remove }: &ResultItemProps) -> Html {
    let result = row.result;
    let words = use_words();
    let date = words.date(result.at);
    let about = |key| say(key).with("result", row.summary.clone()).with("date", date.as_str());
    html! {
        <li class={row.is_removed.then_some("removed")} data-result={(!row.is_removed).then(|| result.id.to_string())}>
            <Token seat={result.champion()} />
            <p>
                <Text of={row.summary.clone()} />
                <Text class="quiet" of={if row.is_removed { say("record.removed") } else { row.when(&words) }} />
                for remark in &row.remarks {
                    <Text class="quiet remark" of={remark.clone()} />
                }
            </p>
            if let Some(score) = row.score.clone() {
                <b><Text of={score} /></b>
            }
            <div class="tools">
                if row.has_moves {
                    <Button label={say("button.review")} icon={Icon::MAGNIFIER} class="icon-only review" tone={Tone::Quiet} on_press={on_review.reform(move |()| result.id)} />
                }
                <Button
                    label={about("someone-else.of-result")}
                    icon={Icon::PENCIL}
                    class="icon-only"
                    tone={Tone::Quiet}
                    on_press={(!row.is_removed).then(|| on_someone_else.reform(move |()| result.id))}
                />
                <Button
                    label={about("record.remove")}
                    icon={BIN}
                    class="icon-only"
                    tone={Tone::Quiet}
                    on_press={(!row.is_removed).then(|| on_remove.reform(move |()| result))}
                />
            </div>
        </li>
    }
}
