use model::{changes::Action, settings::Settings};
use yew::prelude::*;

use super::languages::Languages;
use crate::{
    components::{
        dialog::{Choice, Group, Modal},
        name::player_name,
        text::Text,
    },
    features::settings::SettingsView,
    table::Intent,
    words::say,
};

/// A deployment can name its build by setting `SITE_VERSION`.
const VERSION: &str = match option_env!("SITE_VERSION") {
    Some(version) => version,
    None => env!("CARGO_PKG_VERSION"),
};

#[derive(PartialEq, Properties)]
pub struct SettingsDialogProps {
    pub view: SettingsView,
    pub on_intent: Callback<Intent>,
    /// The section for backups.
    pub children: Html,
}

#[component]
pub fn SettingsDialog(SettingsDialogProps { view, on_intent, children }: &SettingsDialogProps) -> Html {
    let now = view.settings;
    let act = on_intent.reform(Intent::Act);
    let configure = act.reform(Action::Configure);
    let switch = |key: &'static str, field: fn(&mut Settings) -> &mut bool| {
        let mut flipped = now;
        let checked = *field(&mut flipped);
        *field(&mut flipped) = !checked;
        html! {
            <Choice {checked} on_choose={configure.reform(move |()| flipped)}>
                <Text of={say(key)} />
            </Choice>
        }
    };
    let on_language = configure.reform(move |language| Settings { language, ..now });
    html! {
        <Modal title={say("settings.title")} on_close={on_intent.reform(|()| Intent::CloseDialog)}>
            <Languages on_choose={on_language} />
            <div class="rows">
                { switch("settings.auto-clear", |settings| &mut settings.auto_clear) }
                { switch("settings.letters", |settings| &mut settings.letters) }
                { switch("settings.numbers", |settings| &mut settings.numbers) }
            </div>
            <Group legend={say("settings.helper")} layout="rows">
                for (person, name, checked) in view.helpers.clone() {
                    <Choice {checked} on_choose={act.reform(move |()| Action::SetHelper(person, !checked))}>
                        { player_name(&name) }
                    </Choice>
                }
            </Group>
            { children.clone() }
            <p class="quiet"><Text of={say("settings.keys")} /></p>
            <p class="quiet"><Text of={say("settings.version").with("version", VERSION)} /></p>
        </Modal>
    }
}
