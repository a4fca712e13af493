use yew::prelude::*;

use super::{ChampionView, hooks::use_picture_sharing};
use crate::{
    components::{alert::Alert, button::Button, name::player_name, text::Text, trophy::TrophyArt},
    hooks::use_words,
    table::view::Icon,
    words::say,
};

const PICTURE: Icon = Icon("M4 5h16v14H4zm0 11l5-5 4 4 2-2 5 5M15 9h0");

#[derive(PartialEq, Properties)]
pub struct ChampionProps {
    pub view: ChampionView,
}

/// A golden card behind the board, with the trophy and the name. The board shrinks to make room for it.
#[component]
pub fn Champion(ChampionProps { view }: &ChampionProps) -> Html {
    let words = use_words();
    let is_long = words.bare(view.name.clone()).chars().count() > 11;
    let (share, failures) = use_picture_sharing(view.clone());
    html! {
        <div class="stage podium">
            <div class={classes!("crowning", is_long.then_some("long"))}>
                // The header and the panels say the same.
                <div class="honours" aria-hidden="true">
                    { player_name(&view.name) }
                    <Text class="score" of={view.score.clone()} />
                </div>
                <TrophyArt />
                <Button label={say("champion.share")} icon={PICTURE} on_press={share} />
                <Alert message={(failures > 0).then(|| say("champion.share-failed"))} serial={failures} />
            </div>
        </div>
    }
}
