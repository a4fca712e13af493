use rules::Rules;
use yew::prelude::*;

use crate::{components::button::Button, hooks::use_words, table::view::narration, words::say};

#[derive(PartialEq, Properties)]
pub struct PracticeRulesProps {
    /// With none, the rules take turns.
    pub chosen: Option<Rules>,
    pub on_choose: Callback<Option<Rules>>,
}

/// The choice of rules for practice.
#[component]
pub fn PracticeRules(PracticeRulesProps { chosen, on_choose }: &PracticeRulesProps) -> Html {
    let words = use_words();
    html! {
        <div class="coach-card practice-rules" role="group" aria-label={words.say(&say("puzzle.choose-rules"))}>
            for rules in [None].into_iter().chain(Rules::ALL.map(Some)) {
                <Button
                    label={rules.map_or(say("puzzle.mixed"), narration::rules)}
                    pressed={rules == *chosen}
                    on_press={on_choose.reform(move |()| rules)}
                />
            }
        </div>
    }
}
