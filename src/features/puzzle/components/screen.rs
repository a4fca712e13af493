use model::{data::Puzzles, practice::Practice};
use yew::prelude::*;

use super::{practice_rules::PracticeRules, week_card::WeekCard};
use crate::{
    coach::screen::CoachScreen,
    features::puzzle::{
        LostRound, PuzzleBoard, PuzzleIntent, Supply, Week,
        hooks::{use_day_kept, use_last_open, use_today},
        midnight, view,
    },
    hooks::{use_answer, use_timeout, use_words},
    reducer::use_reducer_with_effects,
    table::Runtime,
    words::DayFormat,
};

#[derive(PartialEq, Properties)]
pub struct PuzzleScreenProps {
    pub runtime: Runtime,
    pub solved: Puzzles,
    pub practice: Practice,
    /// The latest last.
    pub lost: Vec<LostRound>,
    /// Draws the guided game of Ultimate, given the callback that closes it.
    pub lesson: Callback<Callback<()>, Html>,
}

#[component]
pub fn PuzzleScreen(
    PuzzleScreenProps { runtime, solved, practice, lost, lesson }: &PuzzleScreenProps,
) -> Html {
    let today = use_today();
    let last_open = use_last_open();
    let (board, send) = use_reducer_with_effects(runtime, || {
        let now = runtime.now();
        let day = midnight::unfinished_day(last_open, today, now, solved).unwrap_or(today);
        PuzzleBoard::new(day, Supply::new(practice.clone(), lost.clone(), now))
    });
    let week = Week::new(today, midnight::streak(board.day(), today, solved), |day| solved.has_solved(day));
    use_day_kept(board.day(), runtime.clone());
    use_answer(
        &runtime.engine,
        board.request(),
        send.reform(|(request, finding)| PuzzleIntent::Found(request, finding)),
    );
    use_timeout(board.timer(), send.clone());
    let words = use_words();
    let date =
        use_memo((board.day().unwrap_or(today), words), |(day, words)| words.day(*day, DayFormat::Date));
    if board.is_learning {
        return lesson.emit(send.reform(|()| PuzzleIntent::Learn(false)));
    }
    html! {
        <CoachScreen<PuzzleIntent> view={view(&board, &week, &date)} on_intent={send.clone()} on_pick={send.reform(PuzzleIntent::Pick)}>
            if board.day().is_some() {
                <WeekCard {week} />
            } else {
                <PracticeRules chosen={board.supply.practice.rules} on_choose={send.reform(PuzzleIntent::ChooseRules)} />
            }
        </CoachScreen<PuzzleIntent>>
    }
}
