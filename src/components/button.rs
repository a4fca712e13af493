use yew::prelude::*;

use super::parts::{Icon, text};
use crate::page::Intent;

/// A button, described before it is drawn.
#[derive(Clone)]
pub struct Button {
    label: &'static str,
    /// `None` while it has nothing to do. It stays focusable.
    intent: Option<Intent>,
    class: &'static str,
    icon: Option<Icon>,
    takes_focus: bool,
}

impl Button {
    pub fn new(label: &'static str, intent: impl Into<Option<Intent>>) -> Self {
        Self { label, intent: intent.into(), class: "", icon: None, takes_focus: false }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    /// Shows an icon, and keeps the label as the accessible name.
    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), class: "round", ..self }
    }

    /// Takes the focus over when the focused element goes.
    pub fn takes_focus(self) -> Self {
        Self { takes_focus: true, ..self }
    }

    pub fn view(&self, send: &Callback<Intent>) -> Html {
        let &Self { label, class, icon, takes_focus, .. } = self;
        let onclick = self.intent.clone().map(|intent| send.reform(move |_| intent.clone()));
        html! {
            <button
                key={label}
                type="button"
                class={classes!("button", class)}
                title={icon.map(|_| label)}
                aria-label={icon.map(|_| label)}
                aria-disabled={onclick.is_none().then_some("true")}
                data-focus={takes_focus.then_some("")}
                {onclick}
            >
                { icon.map_or_else(|| text(label), Icon::view) }
            </button>
        }
    }

    pub fn row(buttons: &[Self], send: &Callback<Intent>) -> Html {
        buttons.iter().map(|button| button.view(send)).collect()
    }
}
