use rules::Seat;
use yew::prelude::*;

const PETALS: usize = 28;

#[derive(PartialEq, Properties)]
pub struct CelebrationProps {
    pub champion: Seat,
}

/// A shower of petals.
#[component]
pub fn Celebration(CelebrationProps { champion }: &CelebrationProps) -> Html {
    html! {
        <div class={classes!("petals", champion.word())} aria-hidden="true">
            for _ in 0..PETALS {
                <i />
            }
        </div>
    }
}
