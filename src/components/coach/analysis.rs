use std::rc::Rc;

use rules::Square;
use yew::prelude::*;

use super::{
    best_moves::BestMoves,
    chart::ChanceChart,
    hooks::{use_answer, use_coach},
    move_list::Moves,
    round_picker::RoundPicker,
    screen::CoachScreen,
};
use crate::{
    browser::{
        address, focus,
        keys::{self, LineKey},
    },
    components::{button::Button, hooks::use_timeout},
    page::{
        coach::{
            SHARE,
            review::{self, Analysis, ReviewIntent, asking, details},
        },
        message::say,
        view::{Control, Icon},
    },
};

#[derive(Properties)]
pub struct AnalysisScreenProps {
    /// Only the first is used.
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
pub fn AnalysisScreen(AnalysisScreenProps { start, way_on }: &AnalysisScreenProps) -> Html {
    let (analysis, send) = use_coach(|| Analysis::clone(start), Some(ReviewIntent::Copied));
    use_answer(
        asking::request(&analysis),
        send.reform(|(request, finding)| ReviewIntent::Found(request, finding)),
    );
    use_answer(
        asking::reply_request(&analysis),
        send.reform(|(request, reply)| ReviewIntent::Replied(request, reply)),
    );
    use_timeout(asking::timer(&analysis), send.clone());
    // Made once, as every step of the engine draws this component again.
    let on = use_memo((), |()| Callbacks::new(&send));
    use_effect_with(send.clone(), |send| {
        let listener = keys::hear_line_keys(send.reform(|key| match key {
            LineKey::Previous => ReviewIntent::Previous,
            LineKey::Next => ReviewIntent::Next,
            LineKey::First => ReviewIntent::Go(0),
            LineKey::Last => ReviewIntent::Go(usize::MAX),
        }));
        || drop(listener)
    });
    use_effect_with(analysis.link(), |link| {
        address::show_round(link.as_deref());
    });
    use_effect_with(analysis.trying(), |ply| {
        ply.and_then(|_| focus::on("[data-square]:not([aria-disabled])"));
    });

    let (chosen, rounds) = analysis.choice();
    let play_on = analysis.can_play_on().then(|| on.play_on.clone());
    html! {
        <CoachScreen<ReviewIntent> view={review::view(&analysis, way_on.as_ref())} on_intent={send} on_pick={on.pick.clone()}>
            <div class={classes!("coach-card", "review-card", analysis.is_exploring().then_some("exploring"))}>
                <ChanceChart chart={details::chart(&analysis)} on_seek={on.go.clone()} />
                <BestMoves best={details::best_moves(&analysis)} on_pick={on.pick.clone()} />
                <div class="review-tools">
                    <Button label={say("review.play-on")} icon={Icon::PLAY} class="icon-only" on_press={play_on} />
                    <Button label={say("coach.share")} icon={SHARE} class="icon-only" on_press={on.share.clone()} />
                </div>
            </div>
            <div class="move-card">
                if rounds > 1 {
                    <RoundPicker {chosen} {rounds} on_choose={on.open.clone()} />
                }
                <Moves list={details::move_list(&analysis)} on_go={on.go.clone()} on_shorten={on.shorten.clone()} />
            </div>
        </CoachScreen<ReviewIntent>>
    }
}

struct Callbacks {
    go: Callback<usize>,
    open: Callback<usize>,
    pick: Callback<Square>,
    play_on: Callback<()>,
    share: Callback<()>,
    shorten: Callback<usize>,
}

impl Callbacks {
    fn new(send: &Callback<ReviewIntent>) -> Self {
        Self {
            go: send.reform(ReviewIntent::Go),
            open: send.reform(ReviewIntent::Open),
            pick: send.reform(ReviewIntent::Pick),
            play_on: send.reform(|()| ReviewIntent::PlayOn),
            share: send.reform(|()| ReviewIntent::Share),
            shorten: send.reform(ReviewIntent::Shorten),
        }
    }
}
