//! Past tournaments, a page at a time, and the head-to-head.

use std::rc::Rc;

use bee_and_sunflower::{Action, Finished, Game, Seat};
use yew::prelude::*;

use crate::{
    browser::{focus, host::date},
    components::{
        parts::{Button, Icon, alert, name, tag, token},
        words,
    },
    page::Intent,
};

const PAGE: usize = 10;

#[derive(PartialEq, Properties)]
pub struct RecordProps {
    pub game: Rc<Game>,
    pub send: Callback<Intent>,
    /// Shown below the list.
    pub children: Html,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct View {
    page: usize,
    confirming: bool,
}

#[component]
pub fn Record(RecordProps { game, send, children }: &RecordProps) -> Html {
    let view = use_state(View::default);
    use_effect(focus::rescue);
    let results = game.results();
    let page = view.page.min(results.len().saturating_sub(1) / PAGE);
    let (first, end) = (page * PAGE, results.len().min((page + 1) * PAGE));
    let confirming = view.confirming && !results.is_empty();
    let show = Callback::from(move |next: View| view.set(next));
    let at = |page: usize| View { page, confirming: false };
    let clear = Callback::from({
        let (show, send) = (show.clone(), send.clone());
        move |intent: Intent| {
            send.emit(intent);
            show.emit(View::default());
        }
    });
    let warning = format!("Clear all {} from the record? Only a backup can bring them back.", results.len());
    html! {
        <>
            { head_to_head(game) }
            if results.is_empty() {
                { tag("p", "quiet empty", "No champion yet. Win three rounds to be the first!") }
            } else {
                <ol class="results">{ for results[first..end].iter().map(|finished| row(game, finished)) }</ol>
            }
            if results.len() > PAGE {
                <div class="pager">
                    { Button::new("Newer", page.checked_sub(1).map(at)).icon(Icon::BACK).view(&show) }
                    { tag("p", "quiet", &format!("{}–{end} of {}", first + 1, results.len())) }
                    { Button::new("Older", (end < results.len()).then(|| at(page + 1))).icon(Icon::FORWARD).view(&show) }
                </div>
            }
            { children.clone() }
            { alert("error", confirming.then_some(&warning), 0) }
            if confirming {
                <div class="actions">
                    { Button::new("Keep it", at(page)).takes_focus().view(&show) }
                    { Button::new("Clear for good", Intent::Act(Action::ClearRecord)).class("danger").view(&clear) }
                </div>
            } else if !results.is_empty() {
                { Button::new("Clear record", View { page, confirming: true }).class("plain").takes_focus().view(&show) }
            }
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
