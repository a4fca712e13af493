use engine::{Engine, coach, coach::read_round_link};
use model::{changes::Amendment, practice::Practice};
use rules::{Rules, Seat, Square};

use super::{
    LostRound, PuzzleBoard, PuzzleIntent, Supply, Week,
    midnight::{self, LastOpen},
    view,
};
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
        Self {
            puzzle: PuzzleBoard::new(today, Supply::new(Practice::default(), lost, 0)),
            engine: engine(),
            today,
            solved: Vec::new(),
        }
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

    /// Solves it with the moves that a twin is hinted.
    fn solve_unaided(&mut self) {
        while self.view().title() != "Solved!" {
            let mut twin = Self { puzzle: self.puzzle.clone(), ..Self::waiting(self.today, Vec::new()) };
            self.send(PuzzleIntent::Pick(twin.hint()));
        }
    }

    /// Comes back with only what the store has.
    fn return_later(&mut self, lost: Vec<LostRound>) {
        let tab = Tab::open("");
        tab.session.borrow_mut().apply(Amendment::Practise(self.puzzle.supply.practice.clone())).unwrap();
        self.puzzle =
            PuzzleBoard::new(self.today, Supply::new(tab.session.borrow().data().practice(), lost, 0));
        self.settle();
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
        assert!(
            matches!(effects.into_iter().flatten().collect::<Vec<_>>()[..], [CoachEffect::Solved(solved), CoachEffect::Practised(_)] if solved == day)
        );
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
            assert!(solver.view().scene == start && solver.view().button("More puzzles").is_some());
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
        assert!(solver.view().offer.is_none_or(|offer| offer.intent == Some(PuzzleIntent::Learn(true))));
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
fn yesterdays_puzzle_waits_a_while_and_keeps_the_streak_meanwhile() {
    const MINUTE: u64 = 60_000;
    let tab = Tab::open("");
    for day in [MONDAY - 2, MONDAY - 1] {
        tab.session.borrow_mut().apply(Amendment::SolvePuzzle(day)).unwrap();
    }
    let solved = tab.session.borrow().data().puzzles();
    let left = Some(LastOpen { day: MONDAY, at: 0 });
    assert_eq!(midnight::unfinished_day(left, MONDAY + 1, 3 * MINUTE, &solved), Some(MONDAY));
    assert_eq!(midnight::unfinished_day(left, MONDAY + 1, 600 * MINUTE, &solved), None);
    assert_eq!([MONDAY, MONDAY + 1].map(|open| midnight::streak(Some(open), MONDAY + 1, &solved)), [2, 0]);
}

#[test]
fn more_puzzles_are_open_at_once_and_the_rules_take_turns() {
    let mut solver = Puzzler::open(MONDAY + 5);
    for detail in ["1 of 2 · Classic", "1 of 5 · Vanishing", "1 of 3 · Ultimate", "1 of 2 · Classic"] {
        solver.press("More puzzles");
        assert_eq!(solver.view().detail(), format!("Practice · Level {detail}"));
        let lesson = solver.view().offer.and_then(|offer| offer.intent);
        assert_eq!(lesson == Some(PuzzleIntent::Learn(true)), detail.ends_with("Ultimate"));
    }
}

#[test]
fn the_chosen_rules_and_their_level_are_remembered_and_no_day_is_saved() {
    let mut solver = Puzzler::open(MONDAY);
    solver.press("More puzzles");
    solver.send(PuzzleIntent::ChooseRules(Some(Rules::Vanishing)));
    for level in [1, 2, 3, 4, 5, 5] {
        assert_eq!(solver.view().detail(), format!("Practice · Level {level} of 5 · Vanishing"));
        solver.solve_unaided();
        solver.return_later(Vec::new());
        solver.press("More puzzles");
    }
    solver.solve();
    solver.press("More puzzles");
    assert_eq!(solver.view().detail(), "Practice · Level 4 of 5 · Vanishing", "the hints lowered it");
    assert!(solver.solved.is_empty());
}

#[test]
fn a_solved_puzzle_does_not_come_again() {
    let lost = |link| LostRound { round: read_round_link(link).unwrap(), loser: Seat::Bee };
    let lost = vec![lost("#round=classic-1-4-2-5-9-6"), lost("#round=classic")];
    let mut solver = Puzzler::waiting(MONDAY, lost.clone());
    solver.send(PuzzleIntent::ChooseRules(Some(Rules::Classic)));
    assert_eq!(solver.view().detail(), "From a lost round · Classic");
    assert!(solver.view().said().contains("had a win here"));
    let mut seen = Vec::new();
    for _ in 0..12 {
        let start = solver.puzzle.line[0].round.position();
        assert!(!seen.contains(&start));
        seen.push(start);
        solver.solve();
        solver.return_later(lost.clone());
        solver.press("More puzzles");
    }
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
