use yew::prelude::*;

use crate::{
    components::{name::player_name, text::Text},
    features::record::Rival,
    words::{Message, say},
};

#[derive(PartialEq, Properties)]
pub struct RivalsProps {
    pub title: Message,
    pub rivals: Vec<Rival>,
}

/// Wins and losses against some opponents, each with a bar for the share that was won.
#[component]
pub fn Rivals(RivalsProps { title, rivals }: &RivalsProps) -> Html {
    html! {
        if !rivals.is_empty() {
            <section>
                <h3><Text of={title.clone()} /></h3>
                <ul class="rivals">
                    for &Rival { ref name, won, lost } in rivals {
                        <li>
                            { player_name(name) }
                            <Text class="quiet" of={say("person.won-lost").with("won", won).with("lost", lost)} />
                            <svg class="mirrored" aria-hidden="true">
                                <rect width={format!("{}%", 100 * won / (won + lost))} height="100%" />
                            </svg>
                        </li>
                    }
                </ul>
            </section>
        }
    }
}
