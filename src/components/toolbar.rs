use yew::prelude::*;

use super::{button::Button, text::Text};
use crate::{
    hooks::use_words,
    table::{
        Dialog,
        view::{Icon, Tone},
    },
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct ToolbarProps {
    /// A game is set aside.
    pub has_games: bool,
    /// A friend waits in one of them.
    pub is_awaited: bool,
    pub sound: bool,
    pub on_open: Callback<Dialog>,
    pub on_puzzle: Callback<()>,
    pub on_sound: Callback<()>,
}

/// The game's name, the buttons that open the dialogs and the puzzle, and the sound switch.
#[component]
pub fn Toolbar(
    ToolbarProps { has_games, is_awaited, sound, on_open, on_puzzle, on_sound }: &ToolbarProps,
) -> Html {
    let open = |dialog: Dialog| on_open.reform(move |()| dialog);
    let tone = Tone::Quiet;
    let words = use_words();
    html! {
        <nav class={classes!("toolbar", has_games.then_some("full"))} aria-label={words.say(&say("toolbar.label"))}>
            <Text class="wordmark" of={say("loading.title")} />
            <Button label={say("button.new-game")} icon={Icon::PLUS} {tone} class="new-game" on_press={open(Dialog::NewGame)} />
            if *has_games {
                <Button label={say("button.games")} icon={Icon::STACK} {tone} class={if *is_awaited { "badged" } else { "" }} on_press={open(Dialog::Games)} />
            }
            <Button label={say("button.puzzle")} icon={Icon::PUZZLE} {tone} on_press={on_puzzle.clone()} />
            <Button label={say("button.record")} icon={Icon::TROPHY} {tone} on_press={open(Dialog::Record)} />
            <Button
                label={say("button.sound")}
                icon={if *sound { Icon::SOUND_ON } else { Icon::SOUND_OFF }}
                {tone}
                class="well-known"
                pressed={*sound}
                on_press={on_sound.clone()}
            />
            <Button label={say("button.settings")} icon={Icon::SLIDERS} {tone} class="well-known" on_press={open(Dialog::Settings)} />
        </nav>
    }
}
