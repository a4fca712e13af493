use yew::prelude::*;

use crate::{features::record::Results, hooks::use_words, words::say};

#[derive(PartialEq, Properties)]
pub struct PrintedResultsProps {
    pub results: Results,
}

/// Every result, for paper alone. There may be thousands, so its rows are plain text.
#[component]
pub fn PrintedResults(PrintedResultsProps { results }: &PrintedResultsProps) -> Html {
    let words = use_words();
    html! {
        <table class="printed-results" translate="no">
            <caption>{ words.say(&say("record.results")) }</caption>
            <tbody>
                for row in &results.rows {
                    <tr>
                        <td>{ words.say(&row.summary) }</td>
                        <td>{ words.paragraph(row.score.as_slice()) }</td>
                        <td>{ words.say(&row.when(&words)) }</td>
                        <td>
                            for remark in &row.remarks {
                                <p>{ words.say(remark) }</p>
                            }
                        </td>
                    </tr>
                }
            </tbody>
        </table>
    }
}
