use rules::Outcome;
use yew::prelude::*;

use crate::{
    components::{text::Text, token::Token},
    features::tablet::view::TabletMatch,
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct ResultCardProps {
    pub seated: TabletMatch,
}

/// The result, large enough to hold up to the teacher.
#[component]
pub fn ResultCard(ResultCardProps { seated }: &ResultCardProps) -> Html {
    html! {
        <div class="result-card">
            <Text class="desk-number" of={say("tablet.desk").with("desk", seated.number)} />
            if let Some(Outcome::Win(seat)) = seated.result {
                <Token {seat} />
                <bdi class="winner" translate="no"><Text of={seated.names[seat].clone()} /></bdi>
            } else {
                <Text class="winner" of={say("league.draw")} />
            }
            if let Some(verdict) = seated.verdict() {
                <p><Text of={verdict} /></p>
            }
            <p><Text of={say("tablet.show")} /></p>
        </div>
    }
}
