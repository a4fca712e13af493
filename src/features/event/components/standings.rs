use model::event::{Attendance, EventKind};
use yew::prelude::*;

use super::fitted_name::FittedName;
use crate::{
    components::{glyph::glyph, text::Text},
    features::event::{StandingRow, points},
    hooks::use_words,
    table::view::Icon,
    words::{Phrase, say, say_one_of},
};

/// The most rows that fit a projector. More are set in two columns.
const COLUMN: usize = 16;

const PAUSE: Icon = Icon("M9 6v12m6-12v12");

#[derive(PartialEq, Properties)]
pub struct EventStandingsProps {
    pub kind: EventKind,
    pub rows: Vec<StandingRow>,
}

#[component]
pub fn EventStandings(EventStandingsProps { kind, rows }: &EventStandingsProps) -> Html {
    let words = use_words();
    let column = if rows.len() > COLUMN { rows.len().div_ceil(2) } else { COLUMN };
    let headings = match kind {
        EventKind::Cup => ["event.won", "event.lost"],
        EventKind::League => ["league.points-short", "league.opponents-short"],
    };
    let has_leader = rows.iter().any(|row| row.standing.place != Some(1));
    let row = |row: &StandingRow| {
        let StandingRow { name, standing, attendance } = row.clone();
        let figures: [Phrase; 2] = match kind {
            EventKind::Cup => [standing.won.into(), standing.lost.into()],
            EventKind::League => [standing.half_points, standing.opponents_half_points].map(points),
        };
        let is_away = attendance != Attendance::Present;
        let is_first = has_leader && standing.place == Some(1);
        html! {
            <tr
                key={standing.entrant.index()}
                class={classes!(is_away.then_some("away"), is_first.then_some("first"))}
                data-entrant={words.bare(name.clone())}
                data-points={row.decimal_points()}
            >
                <td><Text of={standing.place.map_or(Phrase::from("–"), Phrase::from)} /></td>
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
        <div class="event-standings">
            for rows in rows.chunks(column) {
                <table aria-label={words.say(&say("event.standings"))}>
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
            <p class="rule"><Text of={say_one_of("event.ranking.", kind.word())} /></p>
        </div>
    }
}
