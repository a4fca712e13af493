use rules::{Round, Rules, Seat};
use yew::prelude::*;

use crate::{
    components::{
        board::Board,
        dialog::{Choice, Group},
        text::Text,
    },
    table::view::{Scene, narration},
    words::{say, say_one_of},
};

#[derive(PartialEq, Properties)]
pub struct RulesCardsProps {
    pub chosen: Rules,
    pub on_choose: Callback<Rules>,
}

/// The rule sets, and how to play the chosen one.
#[component]
pub fn RulesCards(&RulesCardsProps { chosen, ref on_choose }: &RulesCardsProps) -> Html {
    html! {
        <>
            <Group legend={say("new-game.rules")} layout="chips">
                for rules in Rules::ALL {
                    <Choice group="rules" value={rules.word()} checked={rules == chosen} on_choose={on_choose.reform(move |()| rules)}>
                        <div class="picture" aria-hidden="true"><Board scene={picture(rules)} /></div>
                        <Text of={narration::rules(rules)} />
                    </Choice>
                }
            </Group>
            <p class="explanation" aria-live="polite"><Text of={say_one_of("rules.how.", chosen.word())} /></p>
        </>
    }
}

/// A real position, so that it cannot disagree with the rules.
fn picture(rules: Rules) -> Scene {
    let moves: &[u8] = match rules {
        Rules::Classic => &[1, 2, 5, 3, 9],
        Rules::Vanishing => &[1, 5, 8, 3, 7, 9],
        Rules::Ultimate => &[54, 45, 55, 51, 15, 59, 95, 56, 63],
    };
    let mut round = Round::new(rules, Seat::Bee);
    for square in moves.iter().filter_map(|&number| number.try_into().ok()) {
        _ = round.play(square);
    }
    Scene::new(&round, false)
}
