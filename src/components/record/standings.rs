use std::rc::Rc;

use bee_and_sunflower::Player;
use yew::prelude::*;

use crate::{
    browser::focus,
    components::{
        hooks::{use_timeout, use_words},
        name::Name,
        text::Text,
    },
    page::{record::Row, sentence::say},
};

/// A long table opens with a screenful of rows, and the rest follow after so many milliseconds.
const FIRST_ROWS: usize = 16;
const REST_AFTER: u32 = 150;

#[derive(PartialEq, Properties)]
pub struct StandingsProps {
    pub rows: Rc<Vec<Row>>,
    /// The player whose page has just been left. Their row takes the focus.
    pub came_from: Option<Player>,
    pub on_open: Callback<Player>,
}

#[component]
pub fn Standings(StandingsProps { rows, came_from, on_open }: &StandingsProps) -> Html {
    let shown = use_state(|| if came_from.is_some() { usize::MAX } else { FIRST_ROWS });
    let setter = shown.setter();
    use_timeout(
        (rows.len() > *shown).then_some((REST_AFTER, usize::MAX)),
        (move |all| setter.set(all)).into(),
    );
    use_effect_with((), |()| _ = focus::on(".standings .visited"));
    html! {
        <table class="standings">
            <caption><Text of={say("record.standings")} /></caption>
            <thead>
                <tr>
                    for key in ["record.player", "record.played", "record.won", "record.cups", "record.streak"] {
                        <th scope="col"><Text of={say(key)} /></th>
                    }
                </tr>
            </thead>
            <tbody>
                for row in rows.iter().take(*shown) {
                    <StandingsRow row={row.clone()} visited={*came_from == Some(row.player)} on_open={on_open.clone()} />
                }
            </tbody>
        </table>
    }
}

#[derive(PartialEq, Properties)]
struct StandingsRowProps {
    row: Row,
    visited: bool,
    on_open: Callback<Player>,
}

#[component]
fn StandingsRow(StandingsRowProps { row, visited, on_open }: &StandingsRowProps) -> Html {
    let (words, &Row { place, player, tally, .. }) = (use_words(), row);
    let medal =
        ["gold", "silver", "bronze"].into_iter().nth(place - 1).filter(|_| tally.won + tally.cups > 0);
    html! {
        <tr data-person={words.bare(row.called.clone())} data-wins={tally.won.to_string()}>
            <th scope="row">
                <button type="button" class={visited.then_some("visited")} onclick={on_open.reform(move |_| player)}>
                    <span class={classes!("place", medal)} aria-hidden="true" translate="no">{ words.bare(place) }</span>
                    <Name called={row.called.clone()} />
                    if row.is_friend {
                        <Text class="tag" of={say("record.by-link")} />
                    }
                </button>
            </th>
            for count in [tally.played, tally.won, tally.cups, tally.streak] {
                <td class={(count == 0).then_some("nought")} translate="no">{ words.bare(count) }</td>
            }
        </tr>
    }
}
