//! Carries out the effects of a review, a puzzle or the guided game.

use model::{
    changes::{Action, Amendment},
    settings::Settings,
};
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use super::CoachEffect;
use crate::{
    browser::{address, language, share, sound},
    table::Runtime,
};

pub fn perform(effect: CoachEffect, runtime: &Runtime, on_copied: Callback<()>) {
    match effect {
        CoachEffect::Tell(intent) => runtime.send.emit(intent),
        CoachEffect::Sound(cue) => {
            if runtime.read(|session| session.data().settings.sound) {
                sound::play(cue.tune());
            }
        }
        CoachEffect::Solved(day) => _ = runtime.apply(Amendment::SolvePuzzle(day)),
        CoachEffect::Practised(practice) => _ = runtime.apply(Amendment::Practise(practice)),
        CoachEffect::Guided => {
            let settings = runtime.read(|session| session.data().settings);
            _ = runtime.apply(Action::Configure(Settings { guided: true, ..settings }));
        }
        CoachEffect::Share(line) => {
            pass_on(format!("{}\n{}", language::words().say(&line), address::bare()), on_copied);
        }
        CoachEffect::ShareRound(fragment) => pass_on(address::bare() + &fragment, on_copied),
    }
}

fn pass_on(text: String, on_copied: Callback<()>) {
    spawn_local(async move {
        let is_shared = share::by_sheet(|data| data.set_text(&text)).await;
        if !is_shared && share::by_clipboard(&text).await {
            on_copied.emit(());
        }
    });
}
