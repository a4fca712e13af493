use std::rc::Rc;

use model::people::Player;
use yew::prelude::*;

use crate::{
    components::{name::player_name, text::Text},
    features::record::{RecordRow, TallyColumn},
    hooks::use_words,
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct StandingsRowProps {
    pub row: RecordRow,
    pub columns: Rc<[TallyColumn]>,
    pub visited: bool,
    pub on_open: Callback<Player>,
}

#[component]
pub fn StandingsRow(StandingsRowProps { row, columns, visited, on_open }: &StandingsRowProps) -> Html {
    let words = use_words();
    let &RecordRow { place, player, tally, .. } = row;
    let medal = match place {
        _ if tally.won + tally.cups == 0 => None,
        1 => Some("gold"),
        2 => Some("silver"),
        3 => Some("bronze"),
        _ => None,
    };
    html! {
        <tr data-person={words.bare(row.name.clone())} data-wins={tally.won.to_string()}>
            <th scope="row">
                <button type="button" class={visited.then_some("visited")} onclick={on_open.reform(move |_| player)}>
                    <span class={classes!("place", medal)} aria-hidden="true" translate="no">{ words.bare(place) }</span>
                    { player_name(&row.name) }
                    if row.is_friend {
                        <Text class="tag" of={say("record.by-link")} />
                    }
                </button>
            </th>
            for count in columns.iter().map(|column| column.of(tally)) {
                <td class={(count == 0).then_some("nought")} translate="no">{ words.bare(count) }</td>
            }
        </tr>
    }
}
