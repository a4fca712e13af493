use std::rc::Rc;

use yew::prelude::*;

use super::{analysis::AnalysisScreen, broken_link::BrokenLink};
use crate::{
    features::review::{
        Analysis, Material,
        hooks::{use_earlier_result, use_round_forgotten},
    },
    table::{Intent, Reviewed, Runtime, Screen, view::Control},
};

#[derive(PartialEq, Properties)]
pub struct ReviewScreenProps {
    pub runtime: Runtime,
    pub reviewed: Reviewed,
    /// The table's way on, if it can be taken from here.
    pub way_on: Option<Control>,
    pub on_intent: Callback<Intent>,
}

/// Copies the rounds when it opens, so that changes at the table do not affect it. If there are none, as when
/// another tab removed them while the lazy part was loading, it goes back to the table.
#[component]
pub fn ReviewScreen(ReviewScreenProps { runtime, reviewed, way_on, on_intent }: &ReviewScreenProps) -> Html {
    let earlier_result = use_earlier_result(reviewed.clone());
    let opened = use_memo(reviewed.clone(), |reviewed| {
        let material = runtime.read(|session| Material::find(session.data(), reviewed, earlier_result));
        let now = runtime.now();
        (now, material.map(|material| Analysis::new(material?, now).map(Rc::new)))
    });
    let (time, start) = &*opened;
    let leave = on_intent.reform(|()| Intent::Show(Screen::Table));
    let give_way = leave.clone();
    use_effect_with(matches!(start, Ok(None)), move |&is_gone| {
        if is_gone {
            give_way.emit(());
        }
    });
    use_round_forgotten();
    match start {
        // The key starts it afresh for another link.
        Ok(Some(start)) => {
            html! { <AnalysisScreen key={*time} runtime={runtime.clone()} start={start.clone()} way_on={way_on.clone()} /> }
        }
        Ok(None) => Html::default(),
        &Err(error) => html! { <BrokenLink {error} on_done={leave} /> },
    }
}
