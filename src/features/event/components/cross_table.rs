use std::rc::Rc;

use yew::prelude::*;

use crate::{
    components::text::Text,
    features::event::{NamedEvent, standings},
    hooks::use_words,
    table::view::narration::points,
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct CrossTableProps {
    pub named: Rc<NamedEvent>,
}

/// Who met whom in each round of a league, and how it went. It shows only in print.
#[component]
pub fn CrossTable(CrossTableProps { named }: &CrossTableProps) -> Html {
    let words = use_words();
    html! {
        <div class="cross-table">
            <h2><Text of={say("cross-table.title")} /></h2>
            <p><Text of={say("cross-table.key")} /></p>
            <table>
                <thead>
                    <tr>
                        <td />
                        <th scope="col"><Text of={say("event.name")} /></th>
                        for round in 1..=named.event.rounds() {
                            <th scope="col"><Text of={round} /></th>
                        }
                        <th scope="col"><Text of={say("league.points")} /></th>
                    </tr>
                </thead>
                // A large league has thousands of cells, so they are bare text, which no translator may touch.
                <tbody translate="no">
                    for (number, (row, cells)) in (1_u32..).zip(standings::cross_table(named)) {
                        <tr>
                            <td>{ words.bare(number) }</td>
                            <th scope="row"><bdi>{ words.bare(row.name.clone()) }</bdi></th>
                            for cell in &cells {
                                <td>{ cell.as_ref().map(|cell| words.say(cell)) }</td>
                            }
                            <td>{ words.bare(points(row.standing.half_points)) }</td>
                        </tr>
                    }
                </tbody>
            </table>
        </div>
    }
}
