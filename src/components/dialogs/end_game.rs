//! Ending the match, and asking who plays next.

use std::rc::Rc;

use bee_and_sunflower::{Action, BySeat, Game, NameError, Phase, Seat};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::choices::opponents;
use crate::{
    components::{
        parts::{Button, alert, tag, text, token},
        words,
    },
    page::Intent,
};

#[derive(PartialEq, Properties)]
pub struct EndGameProps {
    pub game: Rc<Game>,
    /// Which name was refused and why, and the page's count of refusals.
    pub error: Option<(Seat, NameError)>,
    pub refusals: u32,
    pub send: Callback<Intent>,
}

#[component]
pub fn EndGame(EndGameProps { game, error, refusals, send }: &EndGameProps) -> Html {
    let computer = use_state(|| game.next_setup().computer);
    let fields = BySeat([use_node_ref(), use_node_ref()]);
    use_effect_with((), {
        let (fields, game) = (fields.clone(), game.clone());
        move |()| {
            for seat in Seat::ALL {
                if let Some(field) = fields[seat].cast::<HtmlInputElement>() {
                    field.set_value(game.person(seat));
                }
            }
        }
    });

    let field = |seat: Seat| {
        let letters = game.settings().letters;
        html! {
            <label class="field" hidden={seat == Seat::Sunflower && computer.is_some()}>
                { token(seat, letters) }
                <input
                    ref={&fields[seat]}
                    type="text"
                    dir="auto"
                    autocomplete="off"
                    placeholder="Name"
                    aria-label={format!("Name for the {}", words::mark(seat, letters))}
                    aria-invalid={error.filter(|&(refused, _)| refused == seat).map(|_| "true")}
                />
            </label>
        }
    };
    let onsubmit = send.reform({
        let (fields, computer) = (fields.clone(), *computer);
        move |event: SubmitEvent| {
            event.prevent_default();
            let typed = |seat: Seat| fields[seat].cast::<HtmlInputElement>().map(|field| field.value());
            Intent::Act(Action::EndGame {
                names: BySeat::new(|seat| typed(seat).unwrap_or_default()),
                computer,
            })
        }
    });
    let ending = match game.tournament().phase() {
        Phase::Champion(_) => "A returning name gets its wins back.",
        _ => "This tournament ends with no champion. A returning name gets its wins back.",
    };
    let choose = Callback::from({
        let computer = computer.clone();
        move |level| computer.set(level)
    });
    html! {
        <form class="stack" {onsubmit}>
            { tag("p", "quiet", ending) }
            { field(Seat::Bee) }
            { field(Seat::Sunflower) }
            { alert("error", error.map(|(_, error)| words::name_error(error)).as_deref(), *refusals) }
            { opponents(*computer, &choose) }
            <div class="dialog-foot">
                { Button::new("Cancel", Intent::Cancel).view(send) }
                <button class="button primary">{ text("Start") }</button>
            </div>
        </form>
    }
}
