use model::people::{DisplayName, Person};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::MERGE;
use crate::{
    components::{button::Button, text::Text},
    features::record::MergeCandidate,
    hooks::{use_initial_focus, use_words},
    table::view::Tone,
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct MergeFormProps {
    pub name: DisplayName,
    pub candidates: Vec<MergeCandidate>,
    pub on_merge: Callback<Person>,
    pub on_cancel: Callback<()>,
}

/// Asks which other entry is the same person.
#[component]
pub fn MergeForm(MergeFormProps { name, candidates, on_merge, on_cancel }: &MergeFormProps) -> Html {
    let words = use_words();
    let picked = use_state(|| None::<Person>);
    use_initial_focus(".amending :is(select, button)");
    let people = Vec::from_iter(candidates.iter().map(|candidate| candidate.person));
    let chosen = picked.filter(|person| people.contains(person)).or(people.first().copied());
    let onchange = move |event: Event| {
        let index = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        picked.set(usize::try_from(index).ok().and_then(|index| people.get(index).copied()));
    };
    html! {
        <div class="amending">
            if chosen.is_some() {
                <label for="same-person"><Text of={say("person.who-else").with("name", name.clone())} /></label>
                <select id="same-person" translate="no" {onchange}>
                    for &MergeCandidate { person, ref name, played } in candidates {
                        <option selected={chosen == Some(person)}>
                            { words.say(&say("person.candidate").with("name", name.clone()).with("played", played)) }
                        </option>
                    }
                </select>
            }
            <p class="quiet">
                <Text of={say(if chosen.is_some() { "person.join-how" } else { "person.nobody-to-join" }).with("name", name.clone())} />
            </p>
            <div class="actions">
                <Button label={say("button.cancel")} on_press={on_cancel.clone()} />
                if let Some(other) = chosen {
                    <Button label={say("person.join")} icon={MERGE} tone={Tone::Primary} on_press={on_merge.reform(move |()| other)} />
                }
            </div>
        </div>
    }
}
