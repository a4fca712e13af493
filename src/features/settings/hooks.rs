use model::settings::Language;
use yew::{platform::spawn_local, prelude::*};

use crate::browser::{
    address,
    language::{self, Switch},
};

pub struct LanguageChoice {
    /// Each language's tag, and its name for itself.
    pub available: Vec<(String, String)>,
    /// Fetches the language with this tag, and puts the page in it.
    pub choose: Callback<String>,
    /// How many fetches in a row have failed.
    pub failures: u32,
}

/// `on_switched` is called once the page is in the chosen language.
#[hook]
pub fn use_language_choice(on_switched: Callback<Option<Language>>) -> LanguageChoice {
    let failures = use_state(|| 0);
    let counter = failures.clone();
    let choose = Callback::from(move |tag: String| {
        let on_switched = on_switched.clone();
        let failures = counter.clone();
        spawn_local(async move {
            match language::switch(Some(&tag)).await {
                Switch::Done => {
                    // Otherwise a reload would go back to the link's language.
                    address::forget(&["lang"]);
                    failures.set(0);
                    on_switched.emit(Language::new(&tag));
                }
                Switch::Overtaken => {}
                Switch::Failed => failures.set(*failures + 1),
            }
        });
    });
    LanguageChoice { available: language::available(), choose, failures: *failures }
}
