use std::rc::Rc;

use rules::Square;
use yew::prelude::*;

use super::{best_moves::BestMoves, chart::ChanceChart, move_list::MoveButtons, round_picker::RoundPicker};
use crate::{
    coach::{SHARE, screen::CoachScreen},
    components::button::Button,
    features::review::{
        Analysis, ReviewIntent, asking, details,
        hooks::{use_pointed_square, use_round_in_address, use_step_keys},
        view,
    },
    hooks::{use_answer, use_focus_when, use_timeout},
    reducer::use_reducer_with_effects,
    table::{
        Runtime,
        view::{Accent, Control, Icon},
    },
    words::say,
};

#[derive(Properties)]
pub struct AnalysisScreenProps {
    pub runtime: Runtime,
    /// Read on the first render only.
    pub start: Rc<Analysis>,
    /// The table's way on, if it can be taken from here.
    pub way_on: Option<Control>,
}

impl PartialEq for AnalysisScreenProps {
    fn eq(&self, other: &Self) -> bool {
        self.way_on == other.way_on
    }
}

#[component]
pub fn AnalysisScreen(AnalysisScreenProps { runtime, start, way_on }: &AnalysisScreenProps) -> Html {
    let (analysis, send) = use_reducer_with_effects(runtime, || Analysis::clone(start));
    use_answer(
        &runtime.engine,
        asking::request(&analysis),
        send.reform(|(request, finding)| ReviewIntent::Found(request, finding)),
    );
    use_answer(
        &runtime.engine,
        asking::reply_request(&analysis),
        send.reform(|(request, reply)| ReviewIntent::Replied(request, reply)),
    );
    use_timeout(asking::timer(&analysis), send.clone());
    // Made once, as every step of the engine draws this component again.
    let on = use_memo((), |()| ReviewCallbacks::new(&send));
    use_step_keys(send.clone());
    use_round_in_address(analysis.link());
    use_focus_when(analysis.trying(), "[data-square]:not([aria-disabled])");
    let (pointed, on_point) = use_pointed_square((analysis.ply, analysis.side_line.shown()));

    let mut view = view(&analysis, way_on.as_ref());
    view.scene = view.scene.accent(Accent::Pointed, pointed.as_slice());
    let names = details::round_names(&analysis);
    let play_on = analysis.can_play_on().then(|| on.play_on.clone());
    html! {
        <CoachScreen<ReviewIntent> {view} on_intent={send} on_pick={on.pick.clone()}>
            <div class={classes!("coach-card", "review-card", analysis.is_exploring().then_some("exploring"))}>
                <ChanceChart chart={details::chart(&analysis)} on_seek={on.go.clone()} />
                <BestMoves best={details::best_moves(&analysis)} on_pick={on.pick.clone()} on_point={on_point.clone()} />
                <div class="review-tools">
                    <Button label={say("review.play-on")} icon={Icon::PLAY} on_press={play_on} />
                    <Button label={say("coach.share")} icon={SHARE} on_press={on.share.clone()} />
                </div>
            </div>
            <div class="move-card">
                if names.len() > 1 {
                    <RoundPicker chosen={analysis.index} {names} on_choose={on.open.clone()} />
                }
                <MoveButtons list={details::move_list(&analysis)} on_go={on.go.clone()} on_go_aside={on.go_aside.clone()} {on_point} />
            </div>
        </CoachScreen<ReviewIntent>>
    }
}

struct ReviewCallbacks {
    go: Callback<usize>,
    go_aside: Callback<usize>,
    open: Callback<usize>,
    pick: Callback<Square>,
    play_on: Callback<()>,
    share: Callback<()>,
}

impl ReviewCallbacks {
    fn new(send: &Callback<ReviewIntent>) -> Self {
        Self {
            go: send.reform(ReviewIntent::Go),
            go_aside: send.reform(ReviewIntent::GoAside),
            open: send.reform(ReviewIntent::Open),
            pick: send.reform(ReviewIntent::Pick),
            play_on: send.reform(|()| ReviewIntent::PlayOn),
            share: send.reform(|()| ReviewIntent::Share),
        }
    }
}
