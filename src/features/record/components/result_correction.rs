use model::{changes::Amendment, id::Id, people::DisplayName};
use rules::Seat;
use yew::prelude::*;

use crate::{
    components::dialog::SomeoneElseForm,
    features::record::{Browse, Correction},
    hooks::use_scroll_into_view,
    words::{Message, say},
};

#[derive(PartialEq, Properties)]
pub struct ResultCorrectionProps {
    pub result: Id,
    pub people: Vec<(Seat, DisplayName)>,
    pub objection: Option<Message>,
    pub attempts: u32,
    pub send: Callback<Browse>,
}

/// The form under a result that gives one of its seats to someone else.
#[component]
pub fn ResultCorrection(props: &ResultCorrectionProps) -> Html {
    let item = use_scroll_into_view(1);
    let result = props.result;
    let (seats, people): (Vec<Seat>, Vec<DisplayName>) = props.people.iter().cloned().unzip();
    let send = props.send.clone();
    let on_correct = move |(place, name): (usize, String)| {
        if let Some(&seat) = seats.get(place) {
            send.emit(Browse::Correct(Correction::Amend(Amendment::SomeoneElse(result, seat, name))));
        }
    };
    html! {
        <li ref={item} class="correcting">
            <SomeoneElseForm
                {people}
                promise={say("someone-else.result-passes")}
                objection={props.objection.clone()}
                serial={props.attempts}
                {on_correct}
                on_cancel={props.send.reform(|()| Browse::Cancel)}
            />
        </li>
    }
}
