use model::people::DisplayName;
use yew::prelude::*;

use crate::{components::text::Text, hooks::use_words};

#[derive(PartialEq, Properties)]
pub struct FittedNameProps {
    pub name: DisplayName,
}

/// A name in a row of fixed height. A longer one is set smaller.
#[component]
pub fn FittedName(FittedNameProps { name }: &FittedNameProps) -> Html {
    let length = match use_words().bare(name.clone()).chars().count() {
        ..=12 => None,
        13..=16 => Some("medium"),
        17..=21 => Some("long"),
        _ => Some("longest"),
    };
    html! { <bdi class={classes!("name", length)} translate="no"><Text of={name.clone()} /></bdi> }
}
