use yew::{platform::spawn_local, prelude::*};

use super::{ChampionView, effects};
use crate::{
    components::{alert::Alert, button::Button, name::player_name, text::Text, trophy::TrophyArt},
    hooks::{Appearance, use_appearance},
    table::view::Icon,
    words::say,
};

const PICTURE: Icon = Icon("M4 5h16v14H4zm0 11l5-5 4 4 2-2 5 5M15 9h0");

#[derive(PartialEq, Properties)]
pub struct ChampionProps {
    pub view: ChampionView,
}

/// A golden card behind the board, which draws back to make room for the trophy and the name.
#[component]
pub fn Champion(ChampionProps { view }: &ChampionProps) -> Html {
    let Appearance { words, letters } = use_appearance();
    let failures = use_state(|| 0);
    let is_long = words.bare(view.name.clone()).chars().count() > 11;
    let share = {
        let (view, failures) = (view.clone(), failures.clone());
        move |()| {
            let (canvas, failures) = (effects::paint(&view, &words, letters), failures.clone());
            spawn_local(async move {
                let shared = async { canvas?.share("bee-and-sunflower.png").await }.await;
                failures.set(shared.map_or(*failures + 1, |()| 0));
            });
        }
    };
    html! {
        <div class="stage podium">
            <div class={classes!("crowning", is_long.then_some("long"))}>
                // The header and the panels say the same.
                <div class="honours" aria-hidden="true">
                    { player_name(&view.name) }
                    <Text class="score" of={view.score.clone()} />
                </div>
                <TrophyArt />
                <Button label={say("champion.share")} icon={PICTURE} on_press={Callback::from(share)} />
                <Alert message={(*failures > 0).then(|| say("champion.share-failed"))} serial={*failures} />
            </div>
        </div>
    }
}
