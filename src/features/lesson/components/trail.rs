use rules::Seat;
use yew::prelude::*;

use crate::components::token::Token;

#[derive(PartialEq, Properties)]
pub struct TrailProps {
    pub done: usize,
    pub steps: usize,
}

/// The bee hops towards the sunflower, a step at a time. The header gives the same in words.
#[component]
pub fn Trail(&TrailProps { done, steps }: &TrailProps) -> Html {
    html! {
        <div class={classes!("coach-card", "trail", (done == steps).then_some("cheering"))} aria-hidden="true">
            for step in 0..=steps {
                if step == done {
                    <Token seat={Seat::Bee} />
                } else {
                    <i class={classes!((step < done).then_some("passed"))} />
                }
            }
            <Token seat={Seat::Sunflower} />
        </div>
    }
}
