use web_sys::HtmlDialogElement;
use yew::prelude::*;

use crate::{
    components::{button::Button, text::Text},
    hooks::{use_back, use_focus_rescue, use_words},
    table::view::Icon,
    words::{Message, say},
};

#[derive(PartialEq, Properties)]
pub struct ModalProps {
    pub title: Message,
    pub on_close: Callback<()>,
    /// A form's buttons, at its foot and in place of `Close`. The first is the one that cancels.
    /// A form is not shut by a stray press outside it.
    #[prop_or_default]
    pub actions: Option<Html>,
    #[prop_or_default]
    pub class: &'static str,
    pub children: Html,
}

/// A modal dialog, open for as long as it is drawn.
#[component]
pub fn Modal(ModalProps { title, on_close, actions, class, children }: &ModalProps) -> Html {
    let words = use_words();
    let dialog = use_node_ref();
    use_effect_with(dialog.clone(), |dialog| {
        let dialog = dialog.cast::<HtmlDialogElement>();
        if let Some(dialog) = &dialog {
            _ = dialog.show_modal();
        }
        // The browser hands focus back when a dialog closes, but not when it is removed.
        move || {
            if let Some(dialog) = dialog {
                dialog.close();
            }
        }
    });
    use_focus_rescue();
    use_back(Some("dialog"), on_close.clone());

    // The dialog's children fill it, so an event on the dialog itself is on its backdrop. A drag to select text
    // can also end in a click there, so both the press and the release have to be on the backdrop.
    let outside = use_mut_ref(|| false);
    let track = {
        let backdrop = dialog.clone();
        let outside = outside.clone();
        Callback::from(move |event: PointerEvent| {
            let so_far = event.type_() == "pointerdown" || *outside.borrow();
            outside.replace(so_far && event.target() == backdrop.get().map(Into::into));
        })
    };
    let on_click = {
        let on_close = on_close.clone();
        let is_form = actions.is_some();
        move |_| {
            if outside.take() && !is_form {
                on_close.emit(());
            }
        }
    };
    html! {
        <dialog
            ref={dialog}
            class={classes!(*class, actions.is_some().then_some("form"))}
            tabindex="-1"
            aria-label={words.say(title)}
            onclose={on_close.reform(drop)}
            onpointerdown={track.clone()}
            onpointerup={track}
            onclick={on_click}
        >
            <div class="dialog-head">
                <h2><Text of={title.clone()} /></h2>
                if actions.is_none() {
                    <Button label={say("button.close")} icon={Icon::CLOSE} class="icon-only" on_press={on_close.clone()} />
                }
            </div>
            <div class="dialog-body">{ children.clone() }</div>
            if let Some(actions) = actions {
                <div class="dialog-foot">{ actions.clone() }</div>
            }
        </dialog>
    }
}
