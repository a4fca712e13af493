use web_sys::HtmlDialogElement;
use yew::prelude::*;

use crate::{
    browser::focus,
    components::{button::Button, hooks::use_words, text::Text},
    page::{
        message::{Message, say},
        view::Icon,
    },
};

#[derive(PartialEq, Properties)]
pub struct ModalProps {
    pub title: Message,
    pub on_close: Callback<()>,
    /// A form's buttons, in place of `Close`. The first gets the focus, so it is the safe one.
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
        let dialog = dialog.cast::<HtmlDialogElement>().inspect(|dialog| _ = dialog.show_modal());
        // The browser hands focus back when a dialog closes, but not when it is removed.
        move || dialog.iter().for_each(HtmlDialogElement::close)
    });
    use_effect(focus::rescue);

    // The dialog's children fill it, so only its backdrop is the dialog itself.
    let backdrop = dialog.clone();
    let on_backdrop = on_close.filter_reform(move |event: MouseEvent| {
        (event.target() == backdrop.get().map(Into::into)).then_some(())
    });
    html! {
        <dialog
            ref={dialog}
            class={*class}
            tabindex="-1"
            aria-label={words.say(title)}
            onclose={on_close.reform(drop)}
            onclick={actions.is_none().then(|| Callback::from(move |event| _ = on_backdrop.emit(event)))}
        >
            <div class="dialog-head">
                <h2><Text of={title.clone()} /></h2>
                if let Some(actions) = actions {
                    { actions.clone() }
                } else {
                    <Button label={say("button.close")} icon={Icon::CLOSE} class="icon-only" on_press={on_close.clone()} />
                }
            </div>
            <div class="dialog-body">{ children.clone() }</div>
        </dialog>
    }
}
