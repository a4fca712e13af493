use model::event::{EventAct, PairingId};
use yew::prelude::*;

use super::{desk::Desk, fitted_name::FittedName};
use crate::{components::text::Text, features::event::Section, words::say};

#[derive(PartialEq, Properties)]
pub struct PairingsProps {
    pub section: Section,
    pub on_act: Callback<EventAct>,
    pub on_play: Callback<PairingId>,
    /// Buttons beside the title.
    pub children: Html,
}

/// The desks of one round or stage.
#[component]
pub fn Pairings(PairingsProps { section, on_act, on_play, children }: &PairingsProps) -> Html {
    html! {
        <div class="pairings">
            <div class="card-head">
                <h2><Text of={section.title.clone()} /></h2>
                { children.clone() }
                <Text class="how" of={say("event.how")} />
            </div>
            <ol role="list">
                for desk in &section.desks {
                    <Desk key={desk.id.desk} desk={desk.clone()} on_act={on_act.clone()} on_play={on_play.clone()} />
                }
            </ol>
            if let Some(name) = section.bye.clone() {
                <p class="bye"><FittedName {name} /><Text class="quiet" of={say("league.bye")} /></p>
            }
        </div>
    }
}
