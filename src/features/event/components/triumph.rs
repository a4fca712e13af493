use model::{event::EventKind, people::DisplayName};
use yew::prelude::*;

use super::fitted_name::FittedName;
use crate::{
    components::{text::Text, trophy::TrophyArt},
    words::say_one_of,
};

const FIREWORKS: usize = 8;

/// The most names that fit under the trophy. The standings have them all.
const NAMES: usize = 6;

#[derive(PartialEq, Properties)]
pub struct TriumphProps {
    pub kind: EventKind,
    pub winners: Vec<DisplayName>,
}

/// The event's trophy and winners, with fireworks. The header says the same in words.
#[component]
pub fn Triumph(TriumphProps { kind, winners }: &TriumphProps) -> Html {
    html! {
        <>
            <div class="stage" aria-hidden="true">
                <div class={classes!("triumph", (winners.len() > 1).then_some("shared"))}>
                    <TrophyArt />
                    if winners.len() <= NAMES {
                        for name in winners.iter().cloned() {
                            <FittedName {name} />
                        }
                    }
                    <Text class="honour" of={say_one_of("event.honour.", kind.word()).count(winners.len())} />
                </div>
            </div>
            <div class="fireworks" aria-hidden="true">
                for _ in 0..FIREWORKS {
                    <i />
                }
            </div>
        </>
    }
}
