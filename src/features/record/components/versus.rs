use model::people::DisplayName;
use rules::{BySeat, Seat};
use yew::prelude::*;

use crate::{
    components::{name::player_name, text::Text, token::Token},
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct VersusProps {
    pub names: BySeat<DisplayName>,
    pub wins: BySeat<u32>,
}

/// The tournaments that the two at the table have won against each other.
#[component]
pub fn Versus(VersusProps { names, wins }: &VersusProps) -> Html {
    html! {
        <section class="versus">
            <h3><Text of={say("record.head-to-head")} /></h3>
            for seat in Seat::ALL {
                <p class={seat.word()}>
                    <Token {seat} />
                    { player_name(&names[seat]) }
                    <b><Text of={wins[seat]} /></b>
                </p>
            }
        </section>
    }
}
