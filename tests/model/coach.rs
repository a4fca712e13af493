use bee_and_sunflower::{
    Outcome, Round, Rules, Seat,
    engine::{Answer, Question, Reason, Review, Task},
};

use crate::{
    engine::engine,
    support::{DRAW, any_of, round, square},
};

#[test]
fn a_hint_gives_the_plainest_reason() {
    for (rules, moves, reason) in [
        (Rules::Classic, "1 4 2 5", Reason::Wins),
        (Rules::Classic, "1 5 2", Reason::Blocks),
        (Rules::Classic, "1 2 5 9", Reason::MakesTwoThreats),
        (Rules::Classic, "1 5 9", Reason::StopsTwoThreats),
        (Rules::Classic, "", Reason::KeepsDraw),
        (Rules::Vanishing, "", Reason::LeadsToWin),
        (Rules::Vanishing, "2", Reason::HoldsOut),
        (Rules::Ultimate, "", Reason::BestChance),
    ] {
        let answer = engine().answer(&Question::new(Task::Hint, &round(rules, moves), 1));
        assert!(
            matches!(answer, Some(Answer::Hint(advice)) if advice.reason == reason),
            "{moves}: {answer:?}"
        );
    }
}

fn review(round: &Round) -> Review {
    match engine().answer(&Question::new(Task::Review, round, 1)) {
        Some(Answer::Review(review)) => review,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_review_marks_the_move_that_lost_and_not_the_last_one() {
    let slip = review(&round(Rules::Classic, "1 2 5 9 7 4 3")).slip.unwrap();
    assert_eq!((slip.ply, slip.better.square, slip.sound), (1, square(5), vec![square(5)]));
    assert_eq!(review(&round(Rules::Classic, "1 5 9 2 8 7 3 6 4")).slip, None);
    assert!(review(&round(Rules::Classic, DRAW)).slip.is_some(), "a win was let go");
}

#[test]
fn a_review_of_ultimate_estimates_every_position() {
    let mut round = round(Rules::Ultimate, "");
    while let Some(square) = any_of(round.legal()) {
        round.play(square).unwrap();
    }
    let chances = review(&round).chances;
    assert_eq!(chances.len(), round.moves().len() + 1);
    let ends = [(Outcome::Win(Seat::Bee), 100), (Outcome::Draw, 50), (Outcome::Win(Seat::Sunflower), 0)];
    assert!(ends.contains(&(round.outcome().unwrap(), *chances.last().unwrap())));
}

#[test]
fn a_blunder_loses_at_once_when_another_move_would_not() {
    assert!(round(Rules::Classic, "1 5 2").is_blunder(square(9)));
    assert!(!round(Rules::Classic, "1 5 2").is_blunder(square(3)));
    assert!(!round(Rules::Classic, "1 2 5 9 7").is_blunder(square(6)), "every move loses");
}
