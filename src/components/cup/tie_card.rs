use bee_and_sunflower::rules::Seat;
use yew::prelude::*;

use crate::{
    components::{glyph::Glyph, name::Name, text::Text},
    page::{
        cup::{Place, Tie},
        message::say,
        view::Icon,
    },
};

#[derive(PartialEq, Properties)]
pub struct TieCardProps {
    pub tie: Tie,
}

/// One match of the bracket: a card to look at, and a sentence to hear.
#[component]
pub fn TieCard(TieCardProps { tie }: &TieCardProps) -> Html {
    let place = |seat: Seat| match tie.places[seat].clone() {
        Place::Taken(called, rounds) => html! {
            <>
                <Name {called} />
                if let Some(rounds) = rounds {
                    <Text class="rounds-won" of={rounds} />
                } else if tie.winner == Some(seat) {
                    <Glyph icon={Icon::TICK} />
                }
            </>
        },
        Place::Left(called) => html! { <><Name {called} /><Glyph icon={Icon::FLAG} /></> },
        Place::Bye => html! { <Text class="bye" of={say("cup.bye")} /> },
        Place::Open => Html::default(),
    };
    let fate = |seat: Seat| tie.winner.map(|winner| if winner == seat { "through" } else { "out" });
    html! {
        <li class={tie.winner.map(|_| "settled")} aria-current={tie.is_current.then_some("step")}>
            <Text class="unseen" of={tie.summary.clone()} />
            <div class="tie" aria-hidden="true">
                <Text class="kind" of={tie.kind.clone()} />
                for seat in Seat::ALL {
                    <p class={classes!(seat.word(), fate(seat))}>{ place(seat) }</p>
                }
            </div>
        </li>
    }
}
