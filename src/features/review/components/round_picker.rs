use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::{
    hooks::use_words,
    words::{Message, say},
};

#[derive(PartialEq, Properties)]
pub struct RoundPickerProps {
    /// An index into `names`.
    pub chosen: usize,
    pub names: Vec<Message>,
    pub on_choose: Callback<usize>,
}

#[component]
pub fn RoundPicker(&RoundPickerProps { chosen, ref names, ref on_choose }: &RoundPickerProps) -> Html {
    let words = use_words();
    let onchange = on_choose
        .reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize);
    html! {
        <select class="round-picker" aria-label={words.say(&say("review.pick-round"))} {onchange}>
            for (index, name) in names.iter().enumerate() {
                <option selected={index == chosen} label={words.say(name)} />
            }
        </select>
    }
}
