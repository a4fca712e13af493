use model::save::Language;
use yew::{platform::spawn_local, prelude::*};

use crate::{
    browser::{address, language, language::Switch},
    components::{
        alert::Alert,
        dialog::{Choice, Group},
    },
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
    let failures = use_state(|| 0);
    let choose = |tag: String| {
        let (on_choose, failures) = (on_choose.clone(), failures.clone());
        Callback::from(move |()| {
            let (tag, on_choose, failures) = (tag.clone(), on_choose.clone(), failures.clone());
            spawn_local(async move {
                match language::switch(Some(&tag)).await {
                    Switch::Done => {
                        // Or a reload would go back to the link's language.
                        address::forget(&["lang"]);
                        failures.set(0);
                        on_choose.emit(Language::new(&tag));
                    }
                    Switch::Overtaken => {}
                    Switch::Failed => failures.set(*failures + 1),
                }
            });
        })
    };
    html! {
        <>
            <Group legend={say("settings.language")} layout="chips">
                for (tag, name) in language::available() {
                    <Choice group="lang" value={tag.clone()} checked={tag == words.tag()} on_choose={choose(tag.clone())}>
                        <span lang={tag.clone()} translate="no">{ name }</span>
                    </Choice>
                }
            </Group>
            <Alert message={(*failures > 0).then(|| say("settings.language-failed"))} serial={*failures} />
        </>
    }
}
