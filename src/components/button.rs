use yew::prelude::*;

use super::{glyph::glyph, text::Text};
use crate::{
    hooks::use_words,
    table::view::{Icon, Tone},
    words::Message,
};

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    pub label: Message,
    /// `None` while it has nothing to do. It stays focusable.
    pub on_press: Option<Callback<()>>,
    #[prop_or_default]
    pub icon: Option<Icon>,
    #[prop_or_default]
    pub tone: Tone,
    /// With `icon-only`, the label is there for screen readers and as a tooltip.
    #[prop_or_default]
    pub class: &'static str,
    /// It is meant to be pressed several times in quick succession.
    #[prop_or_default]
    pub repeats: bool,
    /// It passes on the link that a friend waits for.
    #[prop_or_default]
    pub sends: bool,
    /// For a switch, whether it is on.
    #[prop_or_default]
    pub pressed: Option<bool>,
}

#[component]
pub fn Button(props: &ButtonProps) -> Html {
    let ButtonProps { ref label, ref on_press, icon, tone, class, repeats, sends, pressed } = *props;
    let words = use_words();
    let button = use_node_ref();
    use_effect_with((tone == Tone::Safe, button.clone()), |(is_safe, button)| {
        if *is_safe && let Some(button) = button.cast::<web_sys::HtmlElement>() {
            _ = button.focus();
        }
    });
    let look = match tone {
        Tone::Ordinary | Tone::Safe => None,
        Tone::Quiet => Some("quiet-button"),
        Tone::Offered | Tone::Primary => Some("primary"),
        Tone::Countdown => Some("primary countdown"),
        Tone::Danger => Some("danger"),
    };
    let flag = |on: bool| on.then_some("");
    html! {
        <button
            ref={button}
            type="button"
            class={classes!("button", look, class)}
            title={class.split(' ').any(|name| name == "icon-only").then(|| words.say(label))}
            aria-disabled={on_press.is_none().then_some("true")}
            aria-pressed={pressed.map(|on| if on { "true" } else { "false" })}
            data-repeats={flag(repeats)}
            data-send={flag(sends)}
            data-safe={flag(tone == Tone::Safe)}
            data-focus-fallback={flag(matches!(tone, Tone::Primary | Tone::Countdown | Tone::Safe))}
            onclick={on_press.as_ref().map(|on_press| on_press.reform(drop))}
        >
            if let Some(icon) = icon {
                { glyph(icon) }
            }
            <Text class="label" of={label.clone()} />
        </button>
    }
}
