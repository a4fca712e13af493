use model::settings::Language;
use yew::prelude::*;

use crate::{
    components::{
        alert::Alert,
        dialog::{Choice, Group},
    },
    features::settings::hooks::{LanguageChoice, use_language_choice},
    hooks::use_words,
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct LanguagesProps {
    /// Called once the page is in that language.
    pub on_choose: Callback<Option<Language>>,
}

#[component]
pub fn Languages(LanguagesProps { on_choose }: &LanguagesProps) -> Html {
    let words = use_words();
    let LanguageChoice { available, choose, failures } = use_language_choice(on_choose.clone());
    let choose = |tag: String| choose.reform(move |()| tag.clone());
    html! {
        <>
            <Group legend={say("settings.language")} layout="chips">
                for (tag, name) in available {
                    <Choice group="lang" value={tag.clone()} checked={tag == words.tag()} on_choose={choose(tag.clone())}>
                        <span lang={tag.clone()} translate="no">{ name }</span>
                    </Choice>
                }
            </Group>
            <Alert message={(failures > 0).then(|| say("settings.language-failed"))} serial={failures} />
        </>
    }
}
