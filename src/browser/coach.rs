//! Carries out the effects of a review, a puzzle or the guided game.

use bee_and_sunflower::Change;
use js_sys::Reflect;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::ShareData;

use super::{language::Words, runtime::Runtime, sound};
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
            if share(&Words::current().say(&line)).await == Some(Shared::Copied) {
                on_copied();
            }
        }),
    }
}

#[derive(PartialEq)]
enum Shared {
    BySheet,
    Copied,
}

/// Passes a line on with the game's address. A page on plain http has neither way to.
async fn share(line: &str) -> Option<Shared> {
    let window = web_sys::window()?;
    let (navigator, location) = (window.navigator(), window.location());
    let text = format!("{line}\n{}{}", location.origin().ok()?, location.pathname().ok()?);
    let has = |member: &str| Reflect::get(&navigator, &member.into()).is_ok_and(|member| member.is_truthy());
    let (promise, way) = if has("share") {
        let data = ShareData::new();
        data.set_text(&text);
        (navigator.share_with_data(&data), Shared::BySheet)
    } else {
        (has("clipboard").then(|| navigator.clipboard().write_text(&text))?, Shared::Copied)
    };
    JsFuture::from(promise).await.ok().map(|_| way)
}
