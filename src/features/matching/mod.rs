//! `Match me`: gives the computer its opponent's strength as each round begins.

mod effects;

use model::games::Revision;
use yew::prelude::*;

use crate::table::Runtime;

#[derive(PartialEq, Properties)]
pub struct MatcherProps {
    pub runtime: Runtime,
    /// The board that waits for a strength.
    pub waiting: Revision,
}

/// It draws nothing.
#[component]
pub fn Matcher(MatcherProps { runtime, waiting }: &MatcherProps) -> Html {
    let runtime = runtime.clone();
    use_effect_with(*waiting, move |_| effects::match_strength(&runtime));
    Html::default()
}
