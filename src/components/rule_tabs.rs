use yew::prelude::*;

use super::button::Button;
use crate::{
    hooks::use_words,
    table::{
        Intent,
        view::{RuleTabsView, Tone, narration},
    },
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct RuleTabsProps {
    pub tabs: RuleTabsView,
    pub on_intent: Callback<Intent>,
}

/// Classic, Vanishing and Ultimate, side by side.
#[component]
pub fn RuleTabs(RuleTabsProps { tabs, on_intent }: &RuleTabsProps) -> Html {
    let label = use_words().say(&say("detail.rules"));
    html! {
        <div class="rule-tabs" role="group" aria-label={label}>
            for (rules, intent) in tabs.clone() {
                <Button
                    label={narration::rules(rules)}
                    tone={Tone::Quiet}
                    pressed={intent.is_none()}
                    on_press={intent.map(|intent| on_intent.reform(move |()| intent.clone())).unwrap_or_default()}
                />
            }
        </div>
    }
}
