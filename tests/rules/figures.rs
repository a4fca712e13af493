//! Whole game trees, against the published counts.

use std::collections::HashSet;

use rules::{Outcome, Position, Rules, Seat};

fn children(position: Position) -> impl Iterator<Item = Position> {
    position.legal().map(move |square| position.after(square).unwrap())
}

fn reachable(starts: &[Position]) -> HashSet<Position> {
    let (mut seen, mut stack) = (HashSet::new(), starts.to_vec());
    while let Some(position) = stack.pop() {
        if seen.insert(position) {
            stack.extend(children(position));
        }
    }
    seen
}

#[test]
fn classic_has_255_168_games() {
    let (mut by_outcome, mut by_length) = ([0; 3], [0; 10]);
    let mut stack = vec![(Position::new(Rules::Classic, Seat::Bee), 0)];
    while let Some((position, plies)) = stack.pop() {
        stack.extend(children(position).map(|next| (next, plies + 1)));
        match position.outcome() {
            Some(Outcome::Win(seat)) => by_outcome[seat as usize] += 1,
            Some(Outcome::Draw) => by_outcome[2] += 1,
            None => continue,
        }
        by_length[plies] += 1;
    }
    assert_eq!(by_outcome.iter().sum::<u32>(), 255_168);
    assert_eq!(by_outcome, [131_184, 77_904, 46_080]);
    assert_eq!(by_length, [0, 0, 0, 0, 0, 1_440, 5_328, 47_952, 72_576, 127_872]);
}

#[test]
fn classic_has_5_478_positions_and_958_final_boards() {
    let positions = reachable(&[Position::new(Rules::Classic, Seat::Bee)]);
    let outcomes: Vec<Outcome> = positions.iter().filter_map(Position::outcome).collect();
    assert_eq!((positions.len(), outcomes.len()), (5_478, 958));
    assert_eq!(outcomes.iter().filter(|&&outcome| outcome == Outcome::Win(Seat::Bee)).count(), 626);
}

#[test]
fn vanishing_has_73_450_positions_from_the_movers_side() {
    // With both openers, each position turns up once with the bee to move.
    let positions = reachable(&Seat::ALL.map(|opener| Position::new(Rules::Vanishing, opener)));
    assert_eq!(positions.iter().filter(|position| position.turn() == Seat::Bee).count(), 73_450);
}

#[test]
fn ultimate_has_the_published_move_counts() {
    fn count(position: Position, depth: u32) -> usize {
        if depth == 1 {
            position.legal().count()
        } else {
            children(position).map(|next| count(next, depth - 1)).sum()
        }
    }
    let counts = [1, 2, 3, 4, 5, 6, 7].map(|depth| count(Position::new(Rules::Ultimate, Seat::Bee), depth));
    assert_eq!(counts, [81, 720, 6_336, 55_080, 473_256, 4_020_960, 33_782_544]);
}
