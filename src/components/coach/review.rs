use std::rc::Rc;

use bee_and_sunflower::game::Game;
use yew::prelude::*;

use super::{
    chart::ChanceChart,
    hooks::{use_answer, use_coach},
    round_picker::RoundPicker,
    screen::CoachScreen,
};
use crate::{
    browser::focus,
    components::{hooks::use_runtime, text::Text},
    page::{
        Intent, Screen,
        coach::review::{Review, ReviewIntent, Step},
        message::say,
        view::Control,
    },
};

#[derive(PartialEq, Properties)]
pub struct ReviewScreenProps {
    pub game: Rc<Game>,
    /// The table's way on, if it can be taken from here.
    pub way_on: Option<Control>,
}

/// Gives way to the table if the round was undone in another tab while this part was being fetched.
#[component]
pub fn ReviewScreen(ReviewScreenProps { game, way_on }: &ReviewScreenProps) -> Html {
    let (runtime, latest) = (use_runtime(), use_memo((), |()| Review::new(game)));
    use_effect_with(latest.is_none(), move |&is_gone| {
        if is_gone {
            runtime.send.emit(Intent::Show(Screen::Table));
        }
    });
    html! {
        if let Some(start) = Option::clone(&latest) {
            <OpenReview {start} game={game.clone()} way_on={way_on.clone()} />
        }
    }
}

#[derive(PartialEq, Properties)]
struct OpenReviewProps {
    start: Review,
    game: Rc<Game>,
    way_on: Option<Control>,
}

#[component]
fn OpenReview(OpenReviewProps { start, game, way_on }: &OpenReviewProps) -> Html {
    let (review, send) = use_coach(|| start.clone(), None);
    use_answer(review.study(), send.reform(|(study, finding)| ReviewIntent::Answered(study, finding)));
    let sync = send.reform(ReviewIntent::Synced);
    use_effect_with(game.clone(), move |game| sync.emit(game.clone()));
    use_effect_with(review.is_trying(), |&is_trying| {
        if is_trying {
            focus::on("[data-square]:not([aria-disabled])");
        }
    });

    let (chosen, rounds) = review.choice();
    html! {
        <CoachScreen<ReviewIntent> view={review.view(way_on.as_ref())} on_intent={send.clone()} on_pick={send.reform(ReviewIntent::Pick)}>
            <div class="coach-card review-card">
                if rounds > 1 {
                    <RoundPicker {chosen} {rounds} on_choose={send.reform(ReviewIntent::Open)} />
                }
                { match review.chart() {
                    Ok(chart) => html! {
                        <ChanceChart {chart} on_seek={send.reform(|plies| ReviewIntent::Go(Step::After(plies)))} />
                    },
                    Err(percent) => html! {
                        <label class="studying">
                            <Text of={say("review.progress").with("percent", percent)} />
                            <progress max="100" value={percent.to_string()} />
                        </label>
                    },
                } }
            </div>
        </CoachScreen<ReviewIntent>>
    }
}
