use yew::prelude::*;

use super::text::Text;
use crate::words::Message;

#[derive(PartialEq, Properties)]
pub struct AlertProps {
    pub message: Option<Message>,
    /// Changing it announces the same message again.
    #[prop_or_default]
    pub serial: u32,
    #[prop_or("error")]
    pub class: &'static str,
}

/// A live region for what a form has to report. It is always there, as one that arrives with its
/// text may go unannounced.
#[component]
pub fn Alert(AlertProps { message, serial, class }: &AlertProps) -> Html {
    html! {
        <div role="alert" class={*class}>
            if let Some(message) = message {
                <p key={*serial}><Text of={message.clone()} /></p>
            }
        </div>
    }
}
