use model::data::Puzzles;
use yew::prelude::*;

use super::week_card::WeekCard;
use crate::{
    coach::screen::CoachScreen,
    features::puzzle::{
        LostRound, PuzzleBoard, PuzzleIntent, Week,
        hooks::{use_day_kept, use_earlier_day, use_today},
        view,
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
    /// The latest last.
    pub lost: Vec<LostRound>,
}

#[component]
pub fn PuzzleScreen(PuzzleScreenProps { runtime, solved, lost }: &PuzzleScreenProps) -> Html {
    let today = use_today();
    let week = Week::new(today, solved.streak(today), |day| solved.has_solved(day));
    let earlier_day = use_earlier_day();
    let start = || {
        let unfinished =
            earlier_day.filter(|&day| today.checked_sub(day) == Some(1) && !solved.has_solved(day));
        PuzzleBoard::new(unfinished.unwrap_or(today), lost.clone(), runtime.now())
    };
    let (board, send) = use_reducer_with_effects(runtime, start);
    use_day_kept(board.day());
    use_answer(
        &runtime.engine,
        board.request(),
        send.reform(|(request, finding)| PuzzleIntent::Found(request, finding)),
    );
    use_timeout(board.timer(), send.clone());
    let words = use_words();
    let date =
        use_memo((board.day().unwrap_or(today), words), |(day, words)| words.day(*day, DayFormat::Date));
    html! {
        <CoachScreen<PuzzleIntent> view={view(&board, &week, &date)} on_intent={send.clone()} on_pick={send.reform(PuzzleIntent::Pick)}>
            <WeekCard {week} />
        </CoachScreen<PuzzleIntent>>
    }
}
