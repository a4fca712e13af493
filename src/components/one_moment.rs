use yew::prelude::*;

use crate::{hooks::use_words, words::say};

/// Shows that a press has been heard, while the part that it needs is fetched. It takes no click or key.
#[component]
pub fn OneMoment() -> Html {
    let words = use_words().say(&say("notice.one-moment"));
    html! { <p class="one-moment" role="progressbar" aria-label={words.clone()}>{ words }</p> }
}
