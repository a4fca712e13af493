use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::{hooks::use_words, words::say};

#[derive(PartialEq, Properties)]
pub struct RoundPickerProps {
    /// An index, below `rounds`.
    pub chosen: usize,
    pub rounds: usize,
    pub on_choose: Callback<usize>,
}

#[component]
pub fn RoundPicker(&RoundPickerProps { chosen, rounds, ref on_choose }: &RoundPickerProps) -> Html {
    let words = use_words();
    let onchange = on_choose
        .reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize);
    html! {
        <select class="round-picker" aria-label={words.say(&say("review.pick-round"))} {onchange}>
            for index in 0..rounds {
                <option selected={index == chosen} label={words.say(&say("review.round").with("round", index + 1))} />
            }
        </select>
    }
}
