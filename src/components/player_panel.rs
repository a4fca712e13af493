use bee_and_sunflower::{Action, Game, NameError, Outcome, Phase, ROUNDS_TO_WIN, Seat};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{
    button::Button,
    parts::{Icon, alert, name, tag, text, token},
    words,
};
use crate::{
    browser::focus,
    page::{Intent, Overlay},
};

/// What a panel shows of whoever has its seat.
#[derive(PartialEq)]
pub struct Card {
    name: String,
    is_person: bool,
    rounds: u8,
    tournaments: u32,
    /// The classes for the seat to move, or that has just won.
    spotlight: &'static str,
}

impl Card {
    pub fn of(game: &Game, seat: Seat) -> Self {
        let spotlight = match game.tournament().phase() {
            Phase::Playing(lit) | Phase::RoundOver(Outcome::Win(lit)) if lit == seat => "active",
            Phase::Champion(champion) if champion == seat => "active crowned",
            _ => "",
        };
        Self {
            name: game.name(seat).into(),
            is_person: game.computer_at(seat).is_none(),
            rounds: game.tournament().score()[seat],
            tournaments: game.standing().wins[seat],
            spotlight,
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct PlayerPanelProps {
    pub seat: Seat,
    pub card: Card,
    pub letters: bool,
    pub renaming: bool,
    /// Why the new name was refused, and the page's count of refusals.
    pub error: Option<NameError>,
    pub refusals: u32,
    pub send: Callback<Intent>,
}

#[component]
pub fn PlayerPanel(props: &PlayerPanelProps) -> Html {
    let PlayerPanelProps { seat, ref card, letters, renaming, ref send, .. } = *props;
    let field = use_node_ref();
    use_effect_with(renaming, {
        let (field, player) = (field.clone(), card.name.clone());
        move |&renaming| {
            if let Some(field) = field.cast::<HtmlInputElement>() {
                field.set_value(&player);
                _ = field.focus();
                field.select();
            }
            move || {
                if renaming {
                    focus::on_if_lost(&format!("[data-seat={}] .rename", seat.word()));
                }
            }
        }
    });

    let player = &card.name;
    html! {
        <section
            class={classes!("panel", seat.word(), card.spotlight)}
            data-seat={seat.word()}
            aria-label={format!("{player}, {}", words::mark(seat, letters))}
        >
            <div class="portrait">{ token(seat, letters) }{ Icon::CROWN.view() }</div>
            if !card.is_person {
                <div class="who">{ name(player) }</div>
            } else if renaming {
                { name_form(props, &field) }
            } else {
                <button
                    type="button"
                    class="who rename"
                    aria-label={format!("Rename {player}")}
                    onclick={send.reform(move |_| Intent::Open(Overlay::Rename(seat)))}
                >
                    { name(player) }{ Icon::PENCIL.view() }
                </button>
            }
            { scores(card.rounds, card.tournaments) }
        </section>
    }
}

fn name_form(props: &PlayerPanelProps, field: &NodeRef) -> Html {
    let (seat, typed) = (props.seat, field.clone());
    let onsubmit = props.send.reform(move |event: SubmitEvent| {
        event.prevent_default();
        let text = typed.cast::<HtmlInputElement>().map(|field| field.value()).unwrap_or_default();
        Intent::Act(Action::Rename(seat, text))
    });
    html! {
        <form class="name-form" {onsubmit}>
            <input
                ref={field}
                type="text"
                dir="auto"
                autocomplete="off"
                aria-label="Name"
                aria-invalid={props.error.map(|_| "true")}
            />
            { Button::new("Cancel", Intent::Cancel).icon(Icon::CLOSE).view(&props.send) }
            <button class="button round primary" aria-label="Save name">{ Icon::TICK.view() }</button>
            { alert("error", props.error.map(words::name_error).as_deref(), props.refusals) }
        </form>
    }
}

fn scores(rounds: u8, tournaments: u32) -> Html {
    let pips =
        (0..ROUNDS_TO_WIN).map(|pip| html! { <i class={if pip < rounds { "pip won" } else { "pip" }} /> });
    let (rounds, tournaments) = (rounds.to_string(), tournaments.to_string());
    html! {
        <dl class="scores">
            <div>
                { tag("dt", "", "Rounds") }
                <dd data-rounds={rounds.clone()}>{ for pips }{ text(&rounds) }</dd>
            </div>
            <div>
                { tag("dt", "", "Tournaments") }
                <dd data-tournaments={tournaments.clone()}>{ Icon::TROPHY.view() }{ text(&tournaments) }</dd>
            </div>
        </dl>
    }
}
