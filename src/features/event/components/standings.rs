use model::event::{Attendance, Tiebreak};
use yew::prelude::*;

use super::fitted_name::FittedName;
use crate::{
    components::{glyph::glyph, text::Text},
    features::event::StandingRow,
    hooks::use_words,
    table::view::{Icon, narration::points},
    words::{Phrase, say},
};

/// The most rows that fit a projector. More are set in two columns.
const COLUMN: usize = 16;

const PAUSE: Icon = Icon("M9 6v12m6-12v12");

#[derive(PartialEq, Properties)]
pub struct EventStandingsProps {
    /// A cup has none.
    pub tiebreak: Option<Tiebreak>,
    pub rows: Vec<StandingRow>,
    /// The last place on the screen, if only the top shows.
    pub top: Option<usize>,
    pub is_over: bool,
}

#[component]
pub fn EventStandings(
    &EventStandingsProps { tiebreak, ref rows, top, is_over }: &EventStandingsProps,
) -> Html {
    let words = use_words();
    let is_shown =
        |row: &&StandingRow| top.is_none_or(|top| row.standing.place.is_some_and(|place| place <= top));
    let shown = rows.iter().filter(is_shown).count();
    let column = if shown > COLUMN { shown.div_ceil(2) } else { COLUMN };
    let (headings, rule) = match tiebreak {
        None => (["event.won", "event.lost"], "event.ranking.cup"),
        Some(Tiebreak::Opponents) => {
            (["league.points-short", "league.opponents-short"], "event.ranking.opponents")
        }
        Some(Tiebreak::OpponentsPlayed) => {
            (["league.points-short", "league.opponents-short"], "event.ranking.league")
        }
        Some(Tiebreak::HeadToHead) => {
            (["league.points-short", "league.head-to-head-short"], "event.ranking.head-to-head")
        }
    };
    let has_leader = rows.iter().any(|row| row.standing.place != Some(1));
    let row = |row: &StandingRow| {
        let StandingRow { name, standing } = row.clone();
        let figures: [Phrase; 2] = match tiebreak {
            None => [standing.won.into(), standing.lost.into()],
            Some(_) => [standing.half_points, standing.tiebreak].map(points),
        };
        let is_away = standing.attendance != Attendance::Present && (!is_over || standing.place.is_none());
        let medal = match standing.place {
            Some(1) if is_over => Some("medal"),
            Some(2) if is_over => Some("medal silver"),
            Some(3) if is_over => Some("medal bronze"),
            _ => None,
        };
        let is_first = has_leader && standing.place == Some(1);
        html! {
            <tr
                key={standing.entrant.index()}
                class={classes!(is_away.then_some("away"), is_first.then_some("first"), (!is_shown(&row)).then_some("rest"))}
                data-entrant={words.bare(name.clone())}
                data-points={row.decimal_points()}
            >
                <td><Text class={medal} of={standing.place.map_or(Phrase::from("–"), Phrase::from)} /></td>
                <th scope="row">
                    <FittedName {name} />
                    if is_away {
                        { glyph(PAUSE) }
                        <Text class="unseen" of={say(if standing.place.is_some() { "event.absent" } else { "event.withdrawn" })} />
                    }
                </th>
                for figure in figures {
                    <td><Text of={figure} /></td>
                }
            </tr>
        }
    };
    html! {
        <div class={classes!("event-standings", (shown < rows.len() && shown <= COLUMN / 2).then_some("top-only"))}>
            for rows in rows.chunks(column) {
                <table class={(!rows.iter().any(|row| is_shown(&row))).then_some("rest")} aria-label={words.say(&say("event.standings"))}>
                    <thead>
                        <tr>
                            <th scope="col"><Text class="unseen" of={say("event.place")} /></th>
                            <th scope="col"><Text of={say("event.standings")} /></th>
                            for heading in headings {
                                <th scope="col"><Text of={say(heading)} /></th>
                            }
                        </tr>
                    </thead>
                    <tbody>{ for rows.iter().map(row) }</tbody>
                </table>
            }
            <p class="rule"><Text of={say(rule)} /></p>
        </div>
    }
}
