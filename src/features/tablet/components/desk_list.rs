use model::event::DesksLink;
use rules::Seat;
use yew::prelude::*;

use crate::{
    components::{text::Text, token::Token},
    table::view::narration,
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct DeskListProps {
    pub link: DesksLink,
    /// With the desk's place in the list.
    pub on_sit: Callback<usize>,
}

/// A button for each desk of the round.
#[component]
pub fn DeskList(DeskListProps { link, on_sit }: &DeskListProps) -> Html {
    let stage = link.round.map_or_else(|| say("cup.title"), |round| say("league.round").with("round", round));
    let caption = narration::titled(link.title.as_deref(), stage);
    html! {
        <>
            <h1><Text of={say("tablet.choose")} /></h1>
            <p class="quiet"><Text of={caption} /></p>
            <ol class="desk-list" role="list">
                for (place, (number, names)) in link.desks.iter().enumerate() {
                    <li>
                        <button type="button" data-desk={number.to_string()} onclick={on_sit.reform(move |_| place)}>
                            <Text class="number" of={*number} />
                            for seat in Seat::ALL {
                                <span class={seat.word()}>
                                    <Token {seat} />
                                    <bdi translate="no"><Text of={names[seat].as_str()} /></bdi>
                                </span>
                            }
                        </button>
                    </li>
                }
            </ol>
        </>
    }
}
