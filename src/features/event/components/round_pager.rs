use yew::prelude::*;

use crate::{components::button::Button, table::view::Icon, words::say};

#[derive(PartialEq, Properties)]
pub struct RoundPagerProps {
    /// The one that is shown, from 0.
    pub round: u8,
    pub rounds: usize,
    /// With `None` for the latest, whichever that will be.
    pub on_show: Callback<Option<u8>>,
}

/// Goes back through a league's rounds, so that any result can be corrected.
#[component]
pub fn RoundPager(&RoundPagerProps { round, rounds, ref on_show }: &RoundPagerProps) -> Html {
    let show =
        |round: u8| on_show.reform(move |()| Some(round).filter(|&round| usize::from(round) + 1 < rounds));
    let later = Some(round + 1).filter(|&later| usize::from(later) < rounds);
    html! {
        <>
            <Button label={say("league.earlier")} icon={Icon::BACK} class="icon-only" repeats=true on_press={round.checked_sub(1).map(show)} />
            <Button label={say("league.later")} icon={Icon::FORWARD} class="icon-only" repeats=true on_press={later.map(show)} />
        </>
    }
}
