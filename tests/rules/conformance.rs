//! What every rule set must do, and then what is particular to each.

use rules::{Cell, Illegal, Outcome, Round, Rules, Seat, Square};

use crate::support::{any_of, round, square};

/// Every stage of 200 seeded random rounds under each rule set.
fn stages() -> impl Iterator<Item = Round> {
    let starts = Rules::ALL
        .into_iter()
        .flat_map(|rules| (0..200).map(move |game| Round::new(rules, Seat::ALL[game % 2])));
    starts.flat_map(|start| {
        std::iter::successors(Some(start), |round| {
            let mut next = round.clone();
            next.play(any_of(round.legal())?).unwrap();
            Some(next)
        })
    })
}

#[test]
fn exactly_the_legal_squares_are_accepted_and_a_refusal_changes_nothing() {
    for round in stages().step_by(7) {
        for square in (0..=u8::MAX).filter_map(|number| Square::try_from(number).ok()) {
            let mut next = round.clone();
            assert_eq!(next.play(square).is_ok(), round.legal().contains(square));
            assert_eq!(next == round, !round.legal().contains(square));
        }
    }
}

#[test]
fn a_round_has_moves_or_an_outcome_and_only_a_win_has_lines() {
    for round in stages() {
        assert_eq!(round.legal().is_empty(), round.outcome().is_some());
        let last_mover = round.position().turn().other();
        assert_eq!(!round.position().lines().is_empty(), round.outcome() == Some(Outcome::Win(last_mover)));
        assert_ne!(round.outcome(), Some(Outcome::Win(last_mover.other())));
    }
}

#[test]
fn a_move_passes_the_turn_marks_its_square_and_removes_only_what_was_leaving() {
    for round in stages().filter(|round| !round.moves().is_empty()) {
        let (played, earlier) = round.moves().split_last().unwrap();
        let (before, after) = (round.rewound(earlier.len()).position(), round.position());
        assert_eq!((after.turn(), before.mark(*played)), (before.turn().other(), None));
        for square in after.squares() {
            let kept = if before.leaving() == Some(square) { None } else { before.mark(square) };
            assert_eq!(after.mark(square), if square == *played { Some(before.turn()) } else { kept });
        }
    }
}

#[test]
fn the_mover_of_each_ply_is_known_past_the_end_of_the_round() {
    for round in stages() {
        let (played, turn) = (round.moves().len(), round.position().turn());
        assert_eq!(
            [played, played + 1, played + 2].map(|ply| round.mover_of(ply)),
            [turn, turn.other(), turn]
        );
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let refusal = |rules, moves, number| round(rules, moves).play(square(number)).unwrap_err();
    assert_eq!(refusal(Rules::Classic, "5", 5), Illegal::Taken);
    assert_eq!(refusal(Rules::Classic, "", 55), Illegal::NoSuchSquare);
    assert_eq!(refusal(Rules::Classic, "1 4 2 5 3", 6), Illegal::Over);
    assert_eq!(refusal(Rules::Vanishing, "1 5 2 3 7 9", 1), Illegal::Taken);
    assert_eq!(refusal(Rules::Ultimate, "53", 11), Illegal::WrongBoard);
    assert_eq!(refusal(Rules::Ultimate, "", 5), Illegal::NoSuchSquare);
}

#[test]
fn a_vanishing_mark_leaves_before_lines_are_checked() {
    assert_eq!(round(Rules::Vanishing, "1 5 2 3 7 9 4").outcome(), None);
}

#[test]
fn the_third_occurrence_of_a_vanishing_position_is_a_draw() {
    // The position after six moves comes back every eight.
    let round = round(Rules::Vanishing, &format!("{}1 3 2 4 6 8", "1 3 2 4 6 8 7 9 ".repeat(2)));
    assert_eq!(round.outcome(), Some(Outcome::Draw));
    assert_eq!(round.rewound(21).outcome(), None);
}

#[test]
fn a_closed_ultimate_board_frees_the_move_and_a_drawn_one_counts_for_nobody() {
    let mut drawn_boards = 0;
    for round in stages().filter(|round| round.rules() == Rules::Ultimate && !round.moves().is_empty()) {
        let (position, sent) = (round.position(), round.moves().last().unwrap().cell);
        let in_play =
            |board| position.claim(board).is_none() && (board == sent || position.claim(sent).is_some());
        let free = position
            .squares()
            .filter(|&square| position.mark(square).is_none() && in_play(square.board.unwrap()));
        assert!(!position.lines().is_empty() || free.eq(round.legal()));
        assert!(position.lines().concat().into_iter().all(|board| position.claim(board) == round.outcome()));
        drawn_boards +=
            Cell::ALL.into_iter().filter(|&board| position.claim(board) == Some(Outcome::Draw)).count();
    }
    assert!(drawn_boards > 0);
}
