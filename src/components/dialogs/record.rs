//! Past tournaments, a page at a time, and the head-to-head.

use bee_and_sunflower::{Action, Finished, Game, Seat};
use yew::prelude::*;

use super::backup::backup;
use crate::{
    browser::host::date,
    components::{
        button::Button,
        parts::{Icon, alert, name, tag, token},
        words,
    },
    page::{Intent, Overlay, Page},
};

const ROWS: usize = 8;

pub fn record(page: &Page, at: usize, send: &Callback<Intent>) -> Html {
    let results = page.game.results();
    let at = at.min(results.len().saturating_sub(1) / ROWS);
    let (first, end) = (at * ROWS, results.len().min((at + 1) * ROWS));
    let turn_to = |at: usize| Intent::Open(Overlay::Record(at));
    let confirming = page.overlay == Some(Overlay::ClearRecord) && !results.is_empty();
    let warning = "Clear every tournament from the record? Only a backup can bring them back.";
    let clearing = match (confirming, results.is_empty()) {
        (true, _) => vec![
            Button::new("Keep it", turn_to(0)).takes_focus(),
            Button::new("Clear for good", Intent::Act(Action::ClearRecord)).class("danger"),
        ],
        (false, false) => {
            vec![Button::new("Clear record", Intent::Open(Overlay::ClearRecord)).class("plain").takes_focus()]
        }
        (false, true) => Vec::new(),
    };
    html! {
        <>
            { head_to_head(&page.game) }
            if results.is_empty() {
                { tag("p", "quiet empty", "No champion yet. Win three rounds to be the first!") }
            } else {
                <ol class="results">{ for results[first..end].iter().map(|finished| row(&page.game, finished)) }</ol>
            }
            if results.len() > ROWS {
                <div class="pager">
                    { Button::new("Newer", at.checked_sub(1).map(turn_to)).icon(Icon::BACK).view(send) }
                    { tag("p", "quiet", &format!("{}–{end} of {}", first + 1, results.len())) }
                    { Button::new("Older", (end < results.len()).then(|| turn_to(at + 1))).icon(Icon::FORWARD).view(send) }
                </div>
            }
            { backup(page, send) }
            { alert("error", confirming.then_some(warning), 0) }
            <div class="actions">{ Button::row(&clearing, send) }</div>
        </>
    }
}

fn head_to_head(game: &Game) -> Html {
    let side = |seat: Seat| {
        html! {
            <div class={seat.word()}>
                { token(seat, game.settings().letters) }
                { name(game.name(seat)) }
                { tag("b", "", &game.standing().head_to_head[seat].to_string()) }
            </div>
        }
    };
    html! { <div class="versus">{ side(Seat::Bee) }{ tag("p", "quiet", "Head to head") }{ side(Seat::Sunflower) }</div> }
}

fn row(game: &Game, finished: &Finished) -> Html {
    let (champion, other) = (finished.champion(), finished.champion().other());
    html! {
        <li>
            <p>{ name(game.name_in(finished, champion)) }{ tag("span", "quiet", " beat ") }{ name(game.name_in(finished, other)) }</p>
            { tag("b", "", &format!("{}–{}", finished.score[champion], finished.score[other])) }
            { tag("p", "quiet", &format!("{} · {}", date(finished.at), words::rules(finished.rules))) }
        </li>
    }
}
