use std::rc::Rc;

use bee_and_sunflower::{
    game::{Change, Game, Settings},
    rules::Seat,
    tournament::Controller,
};
use yew::prelude::*;

use super::{Choice, Group, Modal, languages::Languages};
use crate::{
    components::{hooks::use_runtime, name::Name, record::Backup, text::Text},
    page::{Intent, message::say},
};

/// A deployment can name its build by setting `SITE_VERSION`.
const VERSION: &str = match option_env!("SITE_VERSION") {
    Some(version) => version,
    None => env!("CARGO_PKG_VERSION"),
};

#[derive(PartialEq, Properties)]
pub struct SettingsDialogProps {
    pub game: Rc<Game>,
}

#[component]
pub fn SettingsDialog(SettingsDialogProps { game }: &SettingsDialogProps) -> Html {
    let send = use_runtime().send;
    let now = game.settings();
    let configure = send.reform(|settings| Intent::Change(Change::Configure(settings)));
    let switch = |key: &'static str, field: fn(&mut Settings) -> &mut bool| {
        let mut flipped = now;
        *field(&mut flipped) ^= true;
        html! {
            <Choice checked={!*field(&mut flipped)} on_choose={configure.reform(move |()| flipped)}>
                <Text of={say(key)} />
            </Choice>
        }
    };
    let help = |seat: Option<Seat>| {
        let mut settings = now;
        settings.helper = seat;
        configure.reform(move |()| settings)
    };
    let on_language = configure.reform(move |language| {
        let mut settings = now;
        settings.language = language;
        settings
    });
    html! {
        <Modal title={say("settings.title")} on_close={send.reform(|()| Intent::CloseDialog)}>
            <Languages on_choose={on_language} />
            <div class="rows">
                { switch("settings.auto-clear", |settings| &mut settings.auto_clear) }
                { switch("settings.letters", |settings| &mut settings.letters) }
                { switch("settings.numbers", |settings| &mut settings.numbers) }
            </div>
            <Group legend={say("settings.helper")} layout="chips">
                <Choice group="helper" checked={now.helper.is_none()} on_choose={help(None)}>
                    <Text of={say("settings.nobody")} />
                </Choice>
                for seat in Seat::ALL.into_iter().filter(|&seat| game.controller(seat) == Controller::Here) {
                    <Choice group="helper" checked={now.helper == Some(seat)} on_choose={help(Some(seat))}>
                        <Name called={game.called(seat)} />
                    </Choice>
                }
            </Group>
            <Backup game={game.clone()} />
            <p class="quiet"><Text of={say("settings.keys")} /></p>
            <p class="quiet"><Text of={say("settings.version").with("version", VERSION)} /></p>
        </Modal>
    }
}
