use std::rc::Rc;

use bee_and_sunflower::game::Game;
use yew::prelude::*;

use super::{
    hooks::{use_answer, use_coach, use_visible},
    screen::CoachScreen,
    week::Week,
};
use crate::{
    browser::calendar::{self, Form},
    components::hooks::{use_timeout, use_words},
    page::coach::puzzle::{DailyPuzzle, PuzzleIntent, week},
};

#[derive(PartialEq, Properties)]
pub struct PuzzleScreenProps {
    pub game: Rc<Game>,
}

/// Midnight never takes a puzzle from under the player: the day turns when they come back to the tab.
#[component]
pub fn PuzzleScreen(PuzzleScreenProps { game }: &PuzzleScreenProps) -> Html {
    let visible = use_visible();
    let day = *use_memo(visible, |_| calendar::today());
    html! { <DaysPuzzle key={day} {day} game={game.clone()} /> }
}

#[derive(PartialEq, Properties)]
struct DaysPuzzleProps {
    day: u32,
    game: Rc<Game>,
}

#[component]
fn DaysPuzzle(&DaysPuzzleProps { day, ref game }: &DaysPuzzleProps) -> Html {
    let (puzzle, send) = use_coach(|| DailyPuzzle::new(day), Some(PuzzleIntent::Copied));
    use_answer(puzzle.study(), send.reform(|(study, finding)| PuzzleIntent::Found(study, finding)));
    use_answer(
        puzzle.hint_request(),
        send.reform(|(request, response)| PuzzleIntent::Advised(request, response)),
    );
    use_timeout(puzzle.timer(), send.clone());
    let words = use_words();
    let date = use_memo(words, |_| calendar::write(day, Form::Date));
    html! {
        <CoachScreen<PuzzleIntent> view={puzzle.view(game, &date)} on_intent={send.clone()} on_pick={send.reform(PuzzleIntent::Pick)}>
            <Week days={week(game, day)} today={day} streak={game.puzzle_streak(day)} />
        </CoachScreen<PuzzleIntent>>
    }
}
