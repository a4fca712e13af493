use model::event::DesksLink;
use yew::prelude::*;

use super::session::TabletSession;
use crate::{
    components::{alert::Alert, button::Button},
    features::tablet::hooks::use_fragment,
    hooks::use_wake_lock,
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct TabletScreenProps {
    pub on_leave: Callback<()>,
}

/// The whole page, while the address has a link to an event's desks.
#[component]
pub fn TabletScreen(TabletScreenProps { on_leave }: &TabletScreenProps) -> Html {
    let fragment = use_fragment();
    use_wake_lock();
    html! {
        if let Some(link) = DesksLink::read(&fragment) {
            <TabletSession key={fragment} {link} on_leave={on_leave.clone()} />
        } else {
            <main class="game tablet-page" tabindex="-1" data-phase="round-over">
                <Alert message={say("tablet.cut-short")} />
                <Button label={say("tablet.leave")} on_press={on_leave.clone()} />
            </main>
        }
    }
}
