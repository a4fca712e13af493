use yew::prelude::*;

use super::hooks::use_words;
use crate::page::message::Value;

#[derive(PartialEq, Properties)]
pub struct TextProps {
    /// A sentence, a name or a number.
    pub of: Value,
    #[prop_or_default]
    pub class: Option<&'static str>,
}

/// All text goes through here. A page translator swaps text nodes for its own,
/// after which Yew could neither update them nor insert beside them. A keyed
/// span is never patched, only replaced whole.
#[component]
pub fn Text(TextProps { of, class }: &TextProps) -> Html {
    let text = use_words().bare(of.clone());
    html! { <span key={text.as_str()} class={*class}>{ text.as_str() }</span> }
}

macro_rules! shown_as_text {
    ($($kind:ty),*) => {$(
        impl html::IntoPropValue<Value> for $kind {
            fn into_prop_value(self) -> Value {
                self.into()
            }
        }
    )*};
}

shown_as_text!(crate::page::message::Message, model::people::DisplayName, &str, u8, u32, usize);
