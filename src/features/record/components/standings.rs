use std::rc::Rc;

use model::people::Player;
use yew::prelude::*;

use super::standings_row::StandingsRow;
use crate::{
    components::text::Text,
    features::record::{RecordRow, TallyColumn, hooks::use_row_limit},
    hooks::use_initial_focus,
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct RecordStandingsProps {
    pub rows: Rc<Vec<RecordRow>>,
    /// The player whose page has just been left. Their row takes the focus.
    pub came_from: Option<Player>,
    pub on_open: Callback<Player>,
}

#[component]
pub fn RecordStandings(RecordStandingsProps { rows, came_from, on_open }: &RecordStandingsProps) -> Html {
    let limit = use_row_limit(rows.len(), came_from.is_some());
    let columns: Rc<[TallyColumn]> = TallyColumn::worth_showing(rows.iter().map(|row| &row.tally)).into();
    use_initial_focus(".standings .visited");
    html! {
        <table class="standings">
            <caption><Text of={say("record.standings")} /></caption>
            <thead>
                <tr>
                    <th scope="col"><Text of={say("record.player")} /></th>
                    for column in columns.iter() {
                        <th scope="col"><Text of={column.heading()} /></th>
                    }
                </tr>
            </thead>
            <tbody>
                for row in rows.iter().take(limit) {
                    <StandingsRow row={row.clone()} columns={columns.clone()} visited={*came_from == Some(row.player)} on_open={on_open.clone()} />
                }
            </tbody>
        </table>
    }
}
