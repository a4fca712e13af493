use model::changes::Action;
use yew::prelude::*;

use super::text::Text;
use crate::{
    hooks::{use_countdown, use_words},
    table::{Intent, view::ClockView},
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct SeatClockProps {
    pub clock: ClockView,
    pub on_intent: Callback<Intent>,
}

/// A seat's time. It ticks by itself, and tells the table only when it stops.
#[component]
pub fn SeatClock(&SeatClockProps { clock, ref on_intent }: &SeatClockProps) -> Html {
    let words = use_words();
    let on_stop = on_intent.reform(|(id, left)| Intent::Act(Action::RunDown(id, left)));
    let seconds = use_countdown(clock.id, clock.left, clock.is_running, on_stop);
    let is_low = seconds <= clock.warning;
    let face = say("clock.face")
        .with("minutes", seconds / 60)
        .with("tens", seconds % 60 / 10)
        .with("seconds", seconds % 10);
    html! {
        <div class={classes!("clock", clock.is_running.then_some("running"), is_low.then_some("low"))}>
            <p role="timer" dir="ltr" aria-label={words.say(&say("clock.label"))} data-clock={seconds.to_string()}>
                <Text of={face} />
            </p>
            // It speaks once in a round.
            <p class="unseen" aria-live="polite">
                if is_low {
                    <Text of={say("clock.warning").with("seconds", clock.warning)} />
                }
            </p>
        </div>
    }
}
