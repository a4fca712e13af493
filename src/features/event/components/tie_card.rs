use rules::Seat;
use yew::prelude::*;

use super::fitted_name::FittedName;
use crate::{
    components::{glyph::glyph, text::Text},
    features::event::{Place, Tie},
    table::view::Icon,
    words::{Message, say},
};

#[derive(PartialEq, Properties)]
pub struct TieCardProps {
    pub stage: Message,
    pub tie: Tie,
}

/// One match of the bracket, with a sentence for screen readers.
#[component]
pub fn TieCard(TieCardProps { stage, tie }: &TieCardProps) -> Html {
    let place = |seat: Seat| match tie.places[seat].clone() {
        Place::Taken(name, rounds) => html! {
            <>
                <FittedName {name} />
                if let Some(rounds) = rounds {
                    <Text class="rounds-won" of={rounds} />
                } else if tie.winner == Some(seat) {
                    { glyph(Icon::TICK) }
                }
            </>
        },
        Place::Left(name) => html! { <><FittedName {name} />{ glyph(Icon::FLAG) }</> },
        Place::Bye => html! { <Text class="bye" of={say("event.bye")} /> },
        Place::Open => Html::default(),
    };
    let fate = |seat: Seat| tie.winner.map(|winner| if winner == seat { "through" } else { "out" });
    html! {
        <li class={tie.winner.map(|_| "settled")}>
            <Text class="unseen" of={tie.summary.clone()} />
            <div class={classes!("tie", tie.is_ready.then_some("ready"))} aria-hidden="true">
                <Text class="kind" of={stage.clone()} />
                for seat in Seat::ALL {
                    <p class={classes!(seat.word(), fate(seat))}>{ place(seat) }</p>
                }
            </div>
        </li>
    }
}
