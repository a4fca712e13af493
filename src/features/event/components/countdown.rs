use yew::prelude::*;

use crate::{
    components::{button::Button, dialog::Modal, text::Text},
    features::event::hooks::use_kept_in_tab,
    hooks::use_timeout,
    table::{Runtime, view::Icon},
    words::{Message, say},
};

const HOURGLASS: Icon = Icon("M6 3h12M6 21h12M7 3q0 6 5 9 5-3 5-9M7 21q0-6 5-9 5 3 5 9");
const MINUTES: [u8; 6] = [1, 2, 3, 5, 10, 15];

/// How often the time is read, in milliseconds.
const TICK: u32 = 250;

#[derive(PartialEq, Properties)]
pub struct CountdownProps {
    pub runtime: Runtime,
    /// Names the round. The next round begins with no countdown.
    pub round: String,
}

/// An optional countdown for the round. It decides nothing.
#[component]
pub fn Countdown(CountdownProps { runtime, round }: &CountdownProps) -> Html {
    let (deadline, set_deadline) = use_kept_in_tab::<u64>("bee-and-sunflower:countdown", round.clone());
    let is_choosing = use_state(|| false);
    let ticks = use_state(|| 0_u32);
    let seconds = deadline.map(|deadline| deadline.saturating_sub(runtime.now()).div_ceil(1000));
    let is_running = seconds.is_some_and(|seconds| seconds > 0);
    let set_ticks = ticks.setter();
    use_timeout(is_running.then_some((TICK, *ticks + 1)), Callback::from(move |next| set_ticks.set(next)));

    let show_choices = |is_shown: bool| {
        let is_choosing = is_choosing.setter();
        Callback::from(move |()| is_choosing.set(is_shown))
    };
    let choose = |minutes: Option<u8>| {
        let (runtime, set_deadline, close) = (runtime.clone(), set_deadline.clone(), show_choices(false));
        Callback::from(move |()| {
            set_deadline.emit(minutes.map(|minutes| runtime.now() + u64::from(minutes) * 60_000));
            close.emit(());
        })
    };
    let (label, class) = match seconds {
        None => (say("timer.title"), ""),
        Some(0) => (say("timer.up"), "round-timer up"),
        Some(seconds) => (clock(seconds), "round-timer"),
    };
    html! {
        <>
            <Button {label} icon={HOURGLASS} {class} on_press={show_choices(true)} />
            <p class="unseen" aria-live="assertive">
                if seconds == Some(0) {
                    <Text of={say("timer.up")} />
                }
            </p>
            if *is_choosing {
                <Modal title={say("timer.title")} on_close={show_choices(false)}>
                    <div class="timer-choices">
                        for minutes in MINUTES {
                            <Button label={say("timer.minutes").count(minutes.into())} on_press={choose(Some(minutes))} />
                        }
                    </div>
                    if deadline.is_some() {
                        <Button label={say("timer.stop")} icon={Icon::STOP} on_press={choose(None)} />
                    }
                </Modal>
            }
        </>
    }
}

fn clock(seconds: u64) -> Message {
    let seconds = u32::try_from(seconds).unwrap_or(u32::MAX);
    say("timer.left").with("minutes", seconds / 60).with("tens", seconds % 60 / 10).with("ones", seconds % 10)
}
