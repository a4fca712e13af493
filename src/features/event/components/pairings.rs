use model::event::{EventAct, PairingId};
use yew::prelude::*;

use super::{desk::Desk, fitted_name::FittedName};
use crate::{
    components::{button::Button, text::Text},
    features::event::{ByeView, Section},
    table::view::{Icon, Tone},
    words::say,
};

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
            for ByeView { id, name, is_missed, can_take_back } in section.byes.iter().cloned() {
                <p class="bye">
                    <FittedName name={name.clone()} />
                    <Text class="quiet" of={say(if is_missed { "league.missed-bye" } else { "league.bye" })} />
                    if can_take_back {
                        <Button
                            label={say("event.take-back-bye").with("name", name)}
                            icon={Icon::UNDO}
                            tone={Tone::Quiet}
                            class="icon-only"
                            on_press={on_act.reform(move |()| EventAct::TakeBack(id))}
                        />
                    }
                </p>
            }
        </div>
    }
}
