use engine::{Engine, coach, coach::read_round_link};
use rules::{Seat, Square};

use super::{LostRound, PuzzleBoard, PuzzleIntent, Week, view};
use crate::{
    coach::{
        CoachEffect, CoachView,
        testing::{REFUSED, Seen, engine, lasting},
    },
    reducer::Reducer,
    table::view::Accent,
    tests::tab::{Tab, english},
};

/// Monday 4 January 2027.
const MONDAY: u32 = 20_822;

struct Puzzler {
    puzzle: PuzzleBoard,
    engine: Engine,
    today: u32,
    solved: Vec<u32>,
}

impl Puzzler {
    fn open(day: u32) -> Self {
        let mut solver = Self::waiting(day, Vec::new());
        solver.settle();
        solver
    }

    fn waiting(today: u32, lost: Vec<LostRound>) -> Self {
        Self { puzzle: PuzzleBoard::new(today, lost, 1), engine: engine(), today, solved: Vec::new() }
    }

    /// Answers whatever the puzzle is waiting for.
    fn settle(&mut self) {
        while let Some(request) = self.puzzle.request() {
            self.puzzle
                .reduce(PuzzleIntent::Found(request.clone(), coach::analyse(&mut self.engine, &request)));
        }
        if let Some((_, intent)) = self.puzzle.timer() {
            self.puzzle.reduce(intent);
        }
        self.view().said();
    }

    fn send(&mut self, intent: PuzzleIntent) -> Vec<CoachEffect> {
        let effects = self.puzzle.reduce(intent);
        self.solved.extend(self.puzzle.day().filter(|&day| effects.contains(&CoachEffect::Solved(day))));
        self.settle();
        effects
    }

    fn press(&mut self, label: &str) -> Vec<CoachEffect> {
        self.send(self.view().button(label).unwrap())
    }

    fn view(&self) -> CoachView<PuzzleIntent> {
        view(&self.puzzle, &Week::new(self.today, 2, |day| self.solved.contains(&day)), "today")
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
        let mut solver = Puzzler::open(day);
        assert_eq!(solver.view().title(), format!("Win in {moves} moves"));
        let effects = solver.solve();
        assert_eq!(effects.len(), moves, "day {day}");
        assert!(effects.into_iter().flatten().eq([CoachEffect::Solved(day)]));
    }
}

#[test]
fn a_wrong_move_is_shown_its_refutation_and_can_be_taken_back() {
    for day in MONDAY..MONDAY + 7 {
        let mut solver = Puzzler::open(day);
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
    let mut solver = Puzzler::open(MONDAY);
    let (start, free) = (solver.view().scene, solver.view().playable());
    let taken = start.spots().find(|spot| spot.mark.is_some()).unwrap().square;
    assert!(solver.send(PuzzleIntent::Pick(taken)) == REFUSED);

    solver.puzzle.reduce(PuzzleIntent::Pick(free[0]));
    assert!(solver.puzzle.reduce(PuzzleIntent::Pick(free[1])).is_empty());
    let request = solver.puzzle.request().unwrap();
    solver.puzzle.reduce(PuzzleIntent::Undo);
    solver.send(PuzzleIntent::Found(request.clone(), coach::analyse(&mut engine(), &request)));
    assert!(solver.view().scene == start);
}

#[test]
fn a_failed_engine_waits_for_a_retry() {
    let mut solver = Puzzler::waiting(MONDAY, Vec::new());
    solver.send(PuzzleIntent::Found(solver.puzzle.request().unwrap(), None));
    assert!(solver.view().said().contains("could not start"));
    solver.press("Retry");
    assert_eq!(solver.view().title(), "Win in 2 moves");
}

#[test]
fn the_line_to_share_has_the_moves_that_were_really_made() {
    let shared = |solver: &mut Puzzler| {
        let [CoachEffect::Share(line)] = &solver.press("Share")[..] else { panic!("nothing was shared") };
        english(std::slice::from_ref(line))
    };
    let slower = (MONDAY..MONDAY + 21).find_map(|day| {
        let mut solver = Puzzler::open(day);
        assert!(solver.view().offer.is_none());
        let is_slower = |square| {
            solver.send(PuzzleIntent::Undo);
            solver.send(PuzzleIntent::Pick(square));
            solver.view().said().contains("quicker way")
        };
        Puzzler::open(day).view().playable().into_iter().any(is_slower).then_some(solver)
    });
    let mut solver = slower.unwrap();
    let line =
        format!("🐝 Bee & Sunflower, today: I won in {} moves! 2-day streak 🌻", 1 + solver.solve().len());
    assert_eq!(shared(&mut solver), line);
    solver.send(PuzzleIntent::Copied);
    assert_eq!(solver.view().said(), format!("Copied: {line}"));

    solver.send(PuzzleIntent::OpenDay(solver.today));
    assert!(shared(&mut solver).contains("I solved the puzzle!"));
}

#[test]
fn a_puzzle_begun_before_midnight_counts_for_its_day_and_the_new_one_is_offered() {
    let mut solver = Puzzler::open(MONDAY);
    let first = solver.hint();
    solver.send(PuzzleIntent::Pick(first));
    solver.today += 1;
    assert!(solver.view().offer.is_none());
    solver.solve();
    assert_eq!(solver.solved, [MONDAY]);
    solver.press("Today’s puzzle");
    solver.solve();
    assert_eq!(solver.solved, [MONDAY, MONDAY + 1]);

    let week = Week::new(MONDAY + 6, 0, |day| solver.solved.contains(&day));
    assert!(week.days.iter().map(|day| day.solved).eq([true, true, false, false, false, false, false]));
}

#[test]
fn more_puzzles_come_from_lost_rounds_and_follow_the_players_level_and_are_not_saved() {
    let lost = |link| LostRound { round: read_round_link(link).unwrap(), loser: Seat::Bee };
    let mut solver =
        Puzzler::waiting(MONDAY + 2, vec![lost("#round=classic-1-4-2-5-9-6"), lost("#round=classic")]);
    solver.settle();
    solver.solve();
    solver.press("More puzzles");
    assert_eq!(solver.view().detail(), "From a lost round · Classic");
    assert!(solver.view().said().contains("had a win here"));
    solver.solve();
    solver.press("More puzzles");
    assert_eq!(solver.view().detail(), "Practice · Level 2 of 7 · Ultimate", "the hints lowered it");

    let mut unaided = Puzzler { puzzle: solver.puzzle.clone(), ..Puzzler::open(MONDAY + 2) };
    while solver.view().title() != "Solved!" {
        let square = solver.hint();
        solver.send(PuzzleIntent::Pick(square));
        unaided.send(PuzzleIntent::Pick(square));
    }
    unaided.press("More puzzles");
    assert_eq!(unaided.view().detail(), "Practice · Level 3 of 7 · Classic");
    assert_eq!(solver.solved, [MONDAY + 2]);
}

#[test]
fn lost_rounds_are_found_in_the_kept_results() {
    let mut tab = Tab::open("");
    for (moves, way_on) in
        [("1 4 2 5 3", "Next round"), ("1 4 2 5 9 6", "Next round"), ("7 4 8 5 9", "New tournament")]
    {
        tab.play(moves);
        tab.press(way_on);
    }
    assert!(LostRound::recent(&tab.session.borrow()).iter().map(|lost| lost.loser).eq([Seat::Sunflower; 3]));
}
