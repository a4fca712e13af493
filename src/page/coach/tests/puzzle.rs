use bee_and_sunflower::{engine::Engine, rules::Square};

use super::{REFUSED, engine, lasting};
use crate::page::{
    Reducer,
    coach::{
        CoachEffect, CoachView,
        puzzle::{DailyPuzzle, PuzzleIntent, week},
    },
    tests::tab::{Tab, english},
    view::Accent,
};

/// Monday 4 January 2027.
const MONDAY: u32 = 20_822;

struct Solver {
    puzzle: DailyPuzzle,
    engine: Engine,
    tab: Tab,
}

impl Solver {
    fn open(day: u32) -> Self {
        let mut solver = Self { puzzle: DailyPuzzle::new(day), engine: engine(), tab: Tab::open("") };
        solver.settle();
        solver
    }

    /// Answers whatever the puzzle is waiting for.
    fn settle(&mut self) {
        if let Some(study) = self.puzzle.study() {
            self.puzzle.reduce(PuzzleIntent::Found(study.clone(), self.engine.study(&study)));
        }
        if let Some(request) = self.puzzle.hint_request() {
            self.puzzle.reduce(PuzzleIntent::Advised(request.clone(), self.engine.respond(&request)));
        }
        if let Some((_, intent)) = self.puzzle.timer() {
            self.puzzle.reduce(intent);
        }
        self.view().said();
    }

    fn send(&mut self, intent: PuzzleIntent) -> Vec<CoachEffect> {
        let effects = self.puzzle.reduce(intent);
        self.settle();
        effects
    }

    fn press(&mut self, label: &str) -> Vec<CoachEffect> {
        self.send(self.view().button(label).unwrap())
    }

    fn view(&self) -> CoachView<PuzzleIntent> {
        self.puzzle.view(self.tab.session.game(), "today")
    }

    fn hint(&mut self) -> Square {
        self.press("Hint");
        self.view().accented(Accent::Advised)[0].try_into().unwrap()
    }

    /// Follows the hints to the end, and returns each move's lasting effects.
    fn solve(&mut self) -> Vec<Vec<CoachEffect>> {
        let next = || {
            let square = (self.view().title() != "Solved!").then(|| self.hint())?;
            Some(lasting(self.send(PuzzleIntent::Pick(square))))
        };
        std::iter::from_fn(next).take(10).collect()
    }
}

#[test]
fn each_day_of_a_week_is_solved_in_its_number_of_moves_and_saved_once() {
    for (day, moves) in (MONDAY..).zip([2, 2, 3, 3, 3, 4, 4]) {
        let mut solver = Solver::open(day);
        assert_eq!(solver.view().title(), format!("Win in {moves} moves"));
        let effects = solver.solve();
        assert_eq!(effects.len(), moves, "day {day}");
        assert!(effects.into_iter().flatten().eq([CoachEffect::Solved(day)]));
    }
}

#[test]
fn a_wrong_move_is_shown_its_refutation_and_can_be_taken_back() {
    for day in MONDAY..MONDAY + 7 {
        let mut solver = Solver::open(day);
        let (start, mut refuted) = (solver.view().scene, 0);
        for square in solver.view().playable() {
            solver.send(PuzzleIntent::Pick(square));
            let view = solver.view();
            if view.title() == "Not quite" {
                refuted += 1;
                assert_eq!(
                    (view.accented(Accent::Slip), view.accented(Accent::Reply).len()),
                    (vec![square.into()], 1)
                );
                assert!(view.playable().is_empty());
                solver.press("Try again");
            } else {
                solver.press("Undo");
            }
            assert!(solver.view().scene == start && solver.view().button("Undo").is_none());
        }
        assert!(refuted > 0);
    }
}

#[test]
fn nothing_moves_out_of_turn_and_an_undone_move_gets_no_reply() {
    let mut solver = Solver::open(MONDAY);
    let (start, free) = (solver.view().scene, solver.view().playable());
    let taken = start.spots().find(|spot| spot.mark.is_some()).unwrap().square;
    assert!(solver.send(PuzzleIntent::Pick(taken)) == REFUSED);

    solver.puzzle.reduce(PuzzleIntent::Pick(free[0]));
    assert!(solver.puzzle.reduce(PuzzleIntent::Pick(free[1])).is_empty());
    let study = solver.puzzle.study().unwrap();
    solver.puzzle.reduce(PuzzleIntent::Undo);
    solver.send(PuzzleIntent::Found(study.clone(), engine().study(&study)));
    assert!(solver.view().scene == start);
}

#[test]
fn a_failed_engine_waits_for_a_retry() {
    let mut solver = Solver { puzzle: DailyPuzzle::new(MONDAY), engine: engine(), tab: Tab::open("") };
    solver.send(PuzzleIntent::Found(solver.puzzle.study().unwrap(), None));
    assert!(solver.view().said().contains("could not start"));
    solver.press("Retry");
    assert_eq!(solver.view().title(), "Win in 2 moves");
}

#[test]
fn the_line_to_share_has_the_streak_and_no_move() {
    let mut solver = Solver::open(MONDAY + 2);
    assert!(solver.view().offer.is_none());
    (MONDAY + 1..=MONDAY + 2).for_each(|day| solver.tab.session.solve_puzzle(day));
    let [CoachEffect::Share(line)] = &solver.press("Share")[..] else { panic!("nothing was shared") };
    let line = english(std::slice::from_ref(line));
    assert_eq!(line, "🐝 Bee & Sunflower, today: I found the win in 3! 2-day streak 🌻");
    assert_eq!(solver.view().said(), line);
    solver.send(PuzzleIntent::Copied);
    assert_eq!(solver.view().said(), format!("Copied: {line}"));

    for today in [MONDAY, MONDAY + 6] {
        let days = week(solver.tab.session.game(), today);
        assert_eq!(days[0].day, MONDAY);
        assert!(days.iter().map(|day| day.solved).eq([false, true, true, false, false, false, false]));
    }
}
