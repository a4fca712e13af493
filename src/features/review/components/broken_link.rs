use engine::coach::LinkError;
use yew::prelude::*;

use crate::{
    coach::screen::CoachScreen,
    components::alert::Alert,
    features::review::{broken_link_view, link_error},
};

#[derive(PartialEq, Properties)]
pub struct BrokenLinkProps {
    pub error: LinkError,
    pub on_done: Callback<()>,
}

/// Says why a link holds no round.
#[component]
pub fn BrokenLink(&BrokenLinkProps { error, ref on_done }: &BrokenLinkProps) -> Html {
    html! {
        <CoachScreen<()> view={broken_link_view()} on_intent={on_done.clone()} on_pick={Callback::noop()}>
            <Alert message={link_error(error)} class="coach-card broken-link" />
        </CoachScreen<()>>
    }
}
