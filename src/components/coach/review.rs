use std::rc::Rc;

use bee_and_sunflower::tournament::Tournament;
use bee_and_sunflower::{
    people::DisplayName,
    rules::BySeat,
    tournament::{Level, Round},
};
use yew::prelude::*;

use super::analysis::AnalysisScreen;
use crate::{
    browser::calendar,
    components::hooks::use_runtime,
    page::{
        Intent, Screen,
        coach::review::{Analysis, Material},
        view::Control,
    },
};

#[derive(PartialEq, Properties)]
pub struct ReviewScreenProps {
    pub tournament: Tournament,
    pub names: BySeat<DisplayName>,
    /// The table's way on, if it can be taken from here.
    pub way_on: Option<Control>,
}

/// Takes the rounds as they are when it opens, so that nothing at the table disturbs it. It gives way
/// to the table if the only one was undone in another tab while this part was being fetched.
#[component]
pub fn ReviewScreen(ReviewScreenProps { tournament, names, way_on }: &ReviewScreenProps) -> Html {
    let runtime = use_runtime();
    let start = use_memo((), |()| {
        let rounds: Rc<[Round]> =
            tournament.rounds().filter(|round| round.outcome().is_some()).cloned().collect();
        let (first, names) = (rounds.len().checked_sub(1)?, names.clone());
        Analysis::new(Material { rounds, first, names, level: Level::Expert }, calendar::now()).map(Rc::new)
    });
    use_effect_with(start.is_none(), move |&is_gone| {
        if is_gone {
            runtime.send.emit(Intent::Show(Screen::Table));
        }
    });
    html! {
        if let Some(start) = Option::clone(&start) {
            <AnalysisScreen {start} way_on={way_on.clone()} />
        }
    }
}
