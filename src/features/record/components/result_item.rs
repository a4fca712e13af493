use model::{id::Id, record::TournamentResult};
use yew::prelude::*;

use super::BIN;
use crate::{
    components::{button::Button, text::Text, token::Token},
    features::record::ResultRow,
    hooks::use_words,
    table::view::{Icon, Tone, narration},
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct ResultItemProps {
    pub row: ResultRow,
    pub on_review: Callback<Id>,
    pub on_someone_else: Callback<Id>,
    pub on_remove: Option<Callback<TournamentResult>>,
}

#[component]
pub fn ResultItem(ResultItemProps { row, on_review, on_someone_else, on_remove }: &ResultItemProps) -> Html {
    let result = row.result;
    let words = use_words();
    let date = words.date(result.at);
    let when = say("record.when").with("rules", narration::rules(result.rules)).with("date", date.as_str());
    let about = |key| say(key).with("result", row.summary.clone()).with("date", date.as_str());
    html! {
        <li class={row.is_removed.then_some("removed")} data-result={(!row.is_removed).then(|| result.id.to_string())}>
            <Token seat={result.champion()} />
            <p>
                <Text of={row.summary.clone()} />
                <Text class="quiet" of={if row.is_removed { say("record.removed") } else { when }} />
            </p>
            if row.has_moves {
                <Button label={say("button.review")} icon={Icon::MAGNIFIER} class="icon-only review" on_press={on_review.reform(move |()| result.id)} />
            }
            if let Some(score) = row.score.clone() {
                <b><Text of={score} /></b>
            }
            <Button
                label={about("someone-else.of-result")}
                icon={Icon::PENCIL}
                class="icon-only"
                tone={Tone::Quiet}
                on_press={(!row.is_removed).then(|| on_someone_else.reform(move |()| result.id))}
            />
            if let Some(on_remove) = on_remove {
                <Button
                    label={about("record.remove")}
                    icon={BIN}
                    class="icon-only"
                    tone={Tone::Quiet}
                    on_press={(!row.is_removed).then(|| on_remove.reform(move |()| result))}
                />
            }
        </li>
    }
}
