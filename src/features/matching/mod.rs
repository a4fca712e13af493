//! `Match me`: gives the computer its opponent's strength as each round begins.

mod effects;

use model::games::Revision;
use yew::prelude::*;

use crate::table::Runtime;

#[derive(PartialEq, Properties)]
pub struct MatcherProps {
    pub runtime: Runtime,
    /// The board that waits for a strength, if it does.
    pub waiting: Option<Revision>,
}

/// It draws nothing.
#[component]
pub fn Matcher(MatcherProps { runtime, waiting }: &MatcherProps) -> Html {
    let runtime = runtime.clone();
    use_effect_with(*waiting, move |waiting| {
        if waiting.is_some() {
            effects::match_strength(&runtime);
        }
    });
    Html::default()
}
