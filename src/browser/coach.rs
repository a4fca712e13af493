//! Carries out the effects of a review, a puzzle or the guided game.

use bee_and_sunflower::game::Change;
use wasm_bindgen_futures::spawn_local;

use super::{address, language::Words, runtime::Runtime, share, sound};
use crate::page::coach::CoachEffect;

pub fn perform(effect: CoachEffect, runtime: &Runtime, on_copied: impl FnOnce() + 'static) {
    match effect {
        CoachEffect::Tell(intent) => runtime.send.emit(intent),
        CoachEffect::Sound(cue) => {
            if runtime.with_session(|session| session.game().settings().sound) {
                sound::play(cue);
            }
        }
        CoachEffect::Solved(day) => runtime.with_session(|session| session.solve_puzzle(day)),
        CoachEffect::Guided => runtime.with_session(|session| {
            let mut settings = session.game().settings();
            settings.guided = true;
            _ = session.apply(Change::Configure(settings));
        }),
        CoachEffect::Share(line) => spawn_local(async move {
            let text = format!("{}\n{}", Words::current().say(&line), address::bare().unwrap_or_default());
            if share::has_sheet() {
                share::by_sheet(|data| data.set_text(&text)).await;
            } else if share::by_clipboard(&text).await.is_some() {
                on_copied();
            }
        }),
    }
}
