//! Hints, the helper's warning, reviews and puzzles, checked against the rules alone.

#[path = "../support/mod.rs"]
mod support;

use std::collections::{HashMap, HashSet};

use bee_and_sunflower::{
    coach::{
        AnalysisRequest, Conclusion, Finding, Hint, Mistake, Puzzle, Report, Retort, Reviewer, Why, threat,
    },
    engine::{Engine, Job, Request, Response},
    rules::{Cell, Outcome, Position, Rules, Seat, Square},
    tournament::{Level, Round},
};

use crate::support::{DRAW, any_of, engine, reply, round, square};

/// At move 52 the second player had four ways to force a win, and took none.
const FOUR_WINS_MISSED: &str = "84 44 48 88 82 26 66 61 16 64 41 13 35 56 68 83 36 62 29 94 43 34 47 77 72 22 \
    28 86 67 73 31 14 46 65 54 49 99 93 39 92 23 59 97 79 91 15 57 71 19 95 53 69 98 81 17 76 55 25 89 24 45 12 \
    87 85 18";

fn hint(engine: &mut Engine, round: &Round) -> Hint {
    match engine.respond(&Request::new(Job::Hint, round, 1)) {
        Some(Response::Hint(tip)) => tip,
        other => panic!("{other:?}"),
    }
}

fn after(round: &Round, square: Square) -> Round {
    let mut round = round.clone();
    round.play(square).unwrap();
    round
}

/// A plain search for forced wins, which shares nothing with the engine's.
#[derive(Default)]
struct Prover(HashMap<(Position, Seat, u8), bool>);

impl Prover {
    fn wins(&mut self, position: Position, seat: Seat, plies: u8) -> bool {
        if plies == 0 || position.outcome().is_some() {
            return position.outcome() == Some(Outcome::Win(seat));
        }
        if let Some(&known) = self.0.get(&(position, seat, plies)) {
            return known;
        }
        let mut results =
            position.legal().map(|square| self.wins(position.after(square).unwrap(), seat, plies - 1));
        let wins = if position.turn() == seat { results.any(|won| won) } else { results.all(|won| won) };
        self.0.insert((position, seat, plies), wins);
        wins
    }
}

#[test]
fn a_hint_gives_the_plainest_reason() {
    for (rules, moves, why) in [
        (Rules::Classic, "1 4 2 5", Why::Wins),
        (Rules::Classic, "1 5 2", Why::Blocks),
        (Rules::Classic, "1 2 5 9", Why::TwoThreats),
        (Rules::Classic, "1 2 5 9 7", Why::Lost),
        (Rules::Classic, "1 2", Why::WinsInThree),
        (Rules::Classic, "1 5 9", Why::StopsTwoThreats),
        (Rules::Classic, "", Why::KeepsDraw),
        (Rules::Vanishing, "", Why::LeadsToWin),
        (Rules::Vanishing, "2", Why::Lost),
    ] {
        let (mut engine, round) = (engine(), round(rules, moves));
        assert_eq!(hint(&mut engine, &round).why, why, "{moves}");
    }
}

const LINES: [[u8; 3]; 8] =
    [[1, 2, 3], [4, 5, 6], [7, 8, 9], [1, 4, 7], [2, 5, 8], [3, 6, 9], [1, 5, 9], [3, 5, 7]];

/// For each line through a square that the other seat has no mark in, the marks of this one.
fn open_lines(position: Position, seat: Seat, through: Square) -> Vec<usize> {
    let mark = |cell| position.mark(Square { cell: Cell::from_number(cell).unwrap(), ..through });
    let lines = LINES.iter().filter(|line| line.contains(&through.cell.number())).map(|line| line.map(mark));
    lines
        .filter(|line| !line.contains(&Some(seat.other())))
        .map(|line| line.iter().flatten().count())
        .collect()
}

/// Whether the mover can add to a line that holds at least so many of their marks.
fn can_extend(position: Position, marks: usize) -> bool {
    position
        .legal()
        .any(|square| open_lines(position, position.turn(), square).iter().any(|&held| held >= marks))
}

fn is_true(tip: &Hint, round: &Round) -> bool {
    let (before, square) = (round.position(), tip.square);
    let (us, them, next) = (before.turn(), before.turn().other(), before.after(square).unwrap());
    let others = || before.legal().map(|other| before.after(other).unwrap());
    let boards =
        |position: Position| position.legal().filter_map(|square| square.board).collect::<HashSet<_>>();
    let sent = boards(next) == HashSet::from([square.cell]) && tip.boards == [square.cell];
    let wins_within = |plies| Prover::default().wins(next, us, plies);
    match tip.why {
        Why::Wins => next.outcome() == Some(Outcome::Win(us)),
        Why::WinsInTwo | Why::TwoThreats => wins_within(2),
        Why::WinsInThree => wins_within(4) && !wins_within(2),
        // Too deep for the plain search, so the game's own end must bear these out.
        Why::Lost | Why::LeadsToWin | Why::KeepsDraw => true,
        Why::Blocks => others()
            .any(|other| other.after(square).is_ok_and(|end| end.outcome() == Some(Outcome::Win(them)))),
        Why::OnlyMove => before.legal().count() == 1,
        Why::WinsBoard => next.claim(tip.boards[0]) == Some(Outcome::Win(us)),
        Why::StopsBoard => open_lines(before, them, square).contains(&2) && tip.squares.len() >= 2,
        Why::AvoidsLoss => {
            2 * before.legal().filter(|&other| round.is_blunder(other)).count() >= before.legal().count()
                && !round.is_blunder(square)
        }
        Why::ThreatensBoard => {
            open_lines(next, us, square).contains(&2) && open_lines(next, us, tip.squares[0]).contains(&2)
        }
        Why::SendsUseless => {
            let is_out = |number| {
                let board = Cell::from_number(number).unwrap();
                let mut squares = next.squares().filter(|square| square.board == Some(board));
                let is_shut = squares.all(|square| open_lines(next, them, square).is_empty());
                next.claim(board).map_or(is_shut, |claim| claim != Outcome::Win(them))
            };
            sent && LINES
                .iter()
                .filter(|line| line.contains(&square.cell.number()))
                .all(|line| line.iter().copied().any(is_out))
        }
        Why::SendsHarmless => sent && !can_extend(next, 2) && others().any(|other| can_extend(other, 2)),
        Why::DeniesFreeMove => sent && others().any(|other| boards(other).len() > 1),
        Why::SendsQuiet => sent && !can_extend(next, 1) && others().any(|other| can_extend(other, 1)),
        Why::SpoilsLine => open_lines(before, them, square).contains(&1),
        Why::TakesCentre => square.cell == Cell::Centre,
        why => why == Why::BestChance,
    }
}

#[test]
fn nine_ultimate_hints_in_ten_have_a_reason_and_every_reason_is_true() {
    let (mut engine, mut reasons) = (engine(), Vec::new());
    for _ in 0..20 {
        let (mut round, mut promised) = (round(Rules::Ultimate, ""), Vec::new());
        (0..2).for_each(|_| round.play(any_of(round.legal()).unwrap()).unwrap());
        while round.outcome().is_none() {
            let (tip, mover) = (hint(&mut engine, &round), round.position().turn());
            assert!(is_true(&tip, &round), "{tip:?} after {:?}", round.moves());
            promised.extend(match tip.why {
                Why::LeadsToWin => Some(Outcome::Win(mover)),
                Why::Lost => Some(Outcome::Win(mover.other())),
                Why::KeepsDraw => Some(Outcome::Draw),
                _ => None,
            });
            reasons.push(tip.why);
            round.play(tip.square).unwrap();
        }
        assert!(promised.iter().all(|&end| Some(end) == round.outcome()), "{:?}", round.moves());
    }
    let vague = reasons.iter().filter(|&&why| why == Why::BestChance).count();
    println!("{vague} of {} hints have no plain reason", reasons.len());
    assert!(vague * 10 <= reasons.len());
}

#[test]
fn the_helper_shows_a_threat_only_if_it_can_be_avoided() {
    assert_eq!(threat(&round(Rules::Classic, "1 5 2"), square(9)), Some(vec![square(3)]));
    assert_eq!(threat(&round(Rules::Classic, "1 5 2"), square(3)), None);
    assert_eq!(threat(&round(Rules::Classic, "1 5 2"), square(5)), None, "the square is taken");
    assert_eq!(threat(&round(Rules::Classic, "1 2 5 9 7"), square(6)), None, "every move loses");
}

fn review(round: &Round) -> Report {
    Reviewer::new(round).unwrap().finish(&mut engine()).unwrap()
}

fn mistake(round: &Round) -> Mistake {
    match review(round).conclusion {
        Conclusion::Mistake(mistake) => mistake,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_review_marks_the_move_that_lost_and_not_the_last_one() {
    let lost = round(Rules::Classic, "1 2 5 9 7 4 3");
    let slip = mistake(&lost);
    assert_eq!((slip.ply, slip.better.square, slip.sound), (1, square(5), vec![square(5)]));
    assert_eq!(review(&lost).chances, [50, 50, 100, 100, 100, 100, 100, 100]);
    assert_eq!(review(&round(Rules::Classic, "1 5 9 2 8 7 3 6 4")).conclusion, Conclusion::NoMistake);
    assert!(
        matches!(review(&round(Rules::Classic, DRAW)).conclusion, Conclusion::Mistake(_)),
        "a win was let go"
    );
    assert_eq!(Reviewer::new(&round(Rules::Classic, "1")), None);
}

#[test]
fn a_review_accepts_every_forced_win() {
    let slip = mistake(&round(Rules::Ultimate, FOUR_WINS_MISSED));
    assert_eq!((slip.ply + 1, slip.sound), (52, [75, 76, 96, 98].map(square).to_vec()));
}

#[test]
fn a_resignation_is_blamed_on_a_move_only_if_the_round_was_lost() {
    let resigned = |moves, seat| {
        let mut round = round(Rules::Classic, moves);
        round.resign(seat).unwrap();
        review(&round).conclusion
    };
    for seat in Seat::ALL {
        assert_eq!(resigned("1 2 3 5", seat), Conclusion::ResignedEarly(seat));
    }
    assert!(matches!(resigned("1 2 5", Seat::Sunflower), Conclusion::Mistake(slip) if slip.ply == 1));
}

#[test]
fn a_review_goes_in_steps_and_its_progress_never_falls() {
    let (mut engine, mut round) = (engine(), round(Rules::Ultimate, ""));
    while round.outcome().is_none() {
        round.play(reply(&mut engine, Level::Medium, &round)).unwrap();
    }
    let (mut reviewer, mut progress) = (Reviewer::new(&round).unwrap(), vec![0]);
    while let Some(study) = reviewer.next_study() {
        let Some(Finding::Review(appraisal)) = engine.study(&study) else { panic!() };
        reviewer.accept(appraisal);
        progress.push(reviewer.progress());
    }
    assert!(progress.is_sorted() && progress.len() > round.moves().len() && progress.ends_with(&[100]));
    let chances = reviewer.report().unwrap().chances;
    assert_eq!(chances.len(), round.moves().len() + 1);
    let ends = [(Outcome::Win(Seat::Bee), 100), (Outcome::Draw, 50), (Outcome::Win(Seat::Sunflower), 0)];
    assert!(ends.contains(&(round.outcome().unwrap(), *chances.last().unwrap())));
}

/// Monday 4 January 2027.
const MONDAY: u32 = 20_822;

fn puzzle(engine: &mut Engine, day: u32) -> Puzzle {
    match engine.study(&AnalysisRequest::puzzle(day)) {
        Some(Finding::Puzzle(puzzle)) => puzzle,
        other => panic!("{other:?}"),
    }
}

fn retort(engine: &mut Engine, round: &Round) -> Retort {
    match engine.study(&AnalysisRequest::attempt(round)) {
        Some(Finding::Retort(retort)) => retort,
        other => panic!("{other:?}"),
    }
}

#[test]
fn every_puzzle_of_a_year_is_won_in_just_its_number_of_moves() {
    let (mut engine, mut positions) = (engine(), HashSet::new());
    let week = [2, 2, 3, 3, 3, 4, 4];
    for (weekday, day) in (0..7).flat_map(|weekday| (weekday..366).step_by(7).map(move |day| (weekday, day)))
    {
        let puzzle = puzzle(&mut engine, MONDAY + day);
        let (mut round, mut prover) = (puzzle.round().unwrap(), Prover::default());
        let (position, plies) = (round.position(), 2 * puzzle.moves() - 1);
        assert_eq!((puzzle.moves(), position.turn()), (week[weekday as usize], Seat::Bee));
        assert!(
            prover.wins(position, Seat::Bee, plies) && !prover.wins(position, Seat::Bee, plies - 2),
            "day {day}"
        );
        positions.insert(position);

        for left in (0..puzzle.moves()).rev() {
            let best = round
                .legal()
                .find(|&square| prover.wins(round.position().after(square).unwrap(), Seat::Bee, 2 * left));
            round.play(best.unwrap()).unwrap();
            match retort(&mut engine, &round) {
                Retort::Defence { reply, moves } if moves == left => round.play(reply).unwrap(),
                other => assert_eq!((other, left), (Retort::Solved, 0), "day {day}"),
            }
        }
    }
    assert!(positions.len() > 300, "{} different puzzles", positions.len());
}

#[test]
fn a_puzzle_accepts_just_the_moves_that_keep_the_win_and_refutes_the_rest() {
    let (mut engine, mut slower) = (engine(), 0);
    for day in MONDAY..MONDAY + 21 {
        let (puzzle, mut prover) = (puzzle(&mut engine, day), Prover::default());
        let round = puzzle.round().unwrap();
        for tried in round.legal().map(|square| after(&round, square)) {
            // Deep enough to reach the end of any puzzle.
            let mut winner =
                |round: &Round| Seat::ALL.into_iter().find(|&seat| prover.wins(round.position(), seat, 24));
            match retort(&mut engine, &tried) {
                Retort::Defence { moves, .. } => {
                    assert_eq!(winner(&tried), Some(Seat::Bee));
                    slower += u32::from(moves >= puzzle.moves());
                }
                Retort::Refutation { reply: Some(reply), loses } => {
                    assert_eq!(
                        [winner(&tried), winner(&after(&tried, reply))],
                        [loses.then_some(Seat::Sunflower); 2]
                    );
                }
                _ => assert_eq!(tried.outcome(), Some(Outcome::Draw)),
            }
        }
    }
    assert!(slower > 0);
}

#[test]
fn a_date_always_gives_the_same_puzzle() {
    let week = (MONDAY..MONDAY + 7).map(|day| puzzle(&mut engine(), day).round().unwrap());
    let ends: Vec<_> =
        week.map(|round| (round.rules().word(), round.moves().len(), u8::from(round.moves()[2]))).collect();
    let frozen = [
        ("classic", 4, 5),
        ("ultimate", 51, 67),
        ("classic", 3, 8),
        ("vanishing", 13, 6),
        ("ultimate", 47, 27),
        ("vanishing", 10, 5),
        ("ultimate", 63, 76),
    ];
    assert_eq!(ends, frozen);
    assert_eq!(
        engine().study(&AnalysisRequest::attempt(&round(Rules::Ultimate, "55"))),
        None,
        "too large to search"
    );
}
