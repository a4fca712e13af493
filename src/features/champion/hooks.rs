use yew::{platform::spawn_local, prelude::*};

use super::{ChampionView, effects::paint};
use crate::hooks::{Appearance, use_appearance};

/// A callback that paints and shares the champion's picture, and how many times in a row that has failed.
#[hook]
pub fn use_picture_sharing(view: ChampionView) -> (Callback<()>, u32) {
    let Appearance { words, letters } = use_appearance();
    let failures = use_state(|| 0);
    let counter = failures.clone();
    let share = Callback::from(move |()| {
        let canvas = paint(&view, &words, letters);
        let failures = counter.clone();
        spawn_local(async move {
            let is_shared = match canvas {
                Ok(canvas) => canvas.share("bee-and-sunflower.png").await.is_ok(),
                Err(_) => false,
            };
            failures.set(if is_shared { 0 } else { *failures + 1 });
        });
    });
    (share, *failures)
}
