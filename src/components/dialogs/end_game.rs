//! Ending the match, and asking who plays next.

use bee_and_sunflower::{Action, BySeat, Level, NameError, Phase, Seat};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::choices::opponents;
use crate::{
    components::{
        button::Button,
        parts::{alert, tag, text, token},
        words,
    },
    page::{Intent, Page},
};

pub fn end_game(page: &Page, send: &Callback<Intent>) -> Html {
    let game = &page.game;
    html! {
        <EndGame
            names={BySeat::new(|seat| game.person(seat).to_owned())}
            computer={game.next_setup().computer}
            has_champion={matches!(page.phase(), Phase::Champion(_))}
            letters={game.settings().letters}
            error={page.bad_name}
            refusals={page.refusals}
            send={send.clone()}
        />
    }
}

#[derive(PartialEq, Properties)]
struct EndGameProps {
    /// The names and the opponent that the form starts with.
    names: BySeat<String>,
    computer: Option<Level>,
    has_champion: bool,
    letters: bool,
    /// Which name was refused and why, and the page's count of refusals.
    error: Option<(Seat, NameError)>,
    refusals: u32,
    send: Callback<Intent>,
}

#[component]
fn EndGame(props: &EndGameProps) -> Html {
    let &EndGameProps { letters, error, refusals, ref send, .. } = props;
    let computer = use_state(|| props.computer);
    let fields = BySeat([use_node_ref(), use_node_ref()]);
    use_effect_with((), {
        let (fields, names) = (fields.clone(), props.names.clone());
        move |()| {
            for seat in Seat::ALL {
                if let Some(field) = fields[seat].cast::<HtmlInputElement>() {
                    field.set_value(&names[seat]);
                }
            }
        }
    });

    let field = |seat: Seat| {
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
    let ending = if props.has_champion {
        "A returning name gets its wins back."
    } else {
        "This tournament ends with no champion. A returning name gets its wins back."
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
            { alert("error", error.map(|(_, error)| words::name_error(error)).as_deref(), refusals) }
            { opponents(*computer, &choose) }
            <div class="dialog-foot">
                { Button::new("Cancel", Intent::Cancel).view(send) }
                <button class="button primary">{ text("Start") }</button>
            </div>
        </form>
    }
}
