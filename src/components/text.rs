use yew::prelude::*;

use crate::{hooks::use_words, words::Phrase};

#[derive(PartialEq, Properties)]
pub struct TextProps {
    /// A sentence, a name or a number.
    pub of: Phrase,
    #[prop_or_default]
    pub class: Option<&'static str>,
}

/// Draws a sentence, a name or a number. All text goes through here.
///
/// A page translator swaps text nodes for its own,
/// after which Yew could neither update them nor insert beside them. A keyed
/// span is never patched, only replaced whole.
#[component]
pub fn Text(TextProps { of, class }: &TextProps) -> Html {
    let text = use_words().bare(of.clone());
    html! { <span key={text.as_str()} class={*class}>{ text.as_str() }</span> }
}

macro_rules! shown_as_text {
    ($($kind:ty),*) => {$(
        impl html::IntoPropValue<Phrase> for $kind {
            fn into_prop_value(self) -> Phrase {
                self.into()
            }
        }
    )*};
}

shown_as_text!(crate::words::Message, model::people::DisplayName, &str, u8, u32, usize);
