use std::rc::Rc;

use model::save::Puzzles;
use yew::prelude::*;

use super::{
    hooks::{use_answer, use_coach, use_day_kept, use_today},
    screen::CoachScreen,
    week_card::WeekCard,
};
use crate::{
    browser::{
        calendar::{self, Form},
        open_puzzle,
    },
    components::hooks::{use_timeout, use_words},
    page::coach::puzzle::{self, LostRound, PuzzleBoard, PuzzleIntent, Week},
};

#[derive(PartialEq, Properties)]
pub struct PuzzleScreenProps {
    pub solved: Rc<Puzzles>,
    /// The latest last.
    pub lost: Vec<LostRound>,
}

#[component]
pub fn PuzzleScreen(PuzzleScreenProps { solved, lost }: &PuzzleScreenProps) -> Html {
    let today = use_today();
    let week = Week::new(today, solved.streak(today), |day| solved.has_solved(day));
    let start = || {
        let unfinished =
            open_puzzle::day().filter(|&day| today.checked_sub(day) == Some(1) && !solved.has_solved(day));
        PuzzleBoard::new(unfinished.unwrap_or(today), lost.clone(), calendar::now())
    };
    let (board, send) = use_coach(start, Some(PuzzleIntent::Copied));
    use_day_kept(board.day());
    use_answer(board.request(), send.reform(|(request, finding)| PuzzleIntent::Found(request, finding)));
    use_timeout(board.timer(), send.clone());
    let words = use_words();
    let date = use_memo((board.day().unwrap_or(today), words), |&(day, _)| calendar::write(day, Form::Date));
    html! {
        <CoachScreen<PuzzleIntent> view={puzzle::view(&board, &week, &date)} on_intent={send.clone()} on_pick={send.reform(PuzzleIntent::Pick)}>
            <WeekCard {week} />
        </CoachScreen<PuzzleIntent>>
    }
}
