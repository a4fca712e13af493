//! The computer's play, checked against plain searches written here.

#[path = "../support/computer.rs"]
mod computer;
#[path = "../support/mod.rs"]
mod support;

use std::collections::{HashMap, HashSet};

use engine::{
    Engine, coach,
    coach::{AnalysisRequest, Difficulty, Job, Request, Response},
};
use rules::{Level, Outcome, Position, Round, Rules, Seat, Square, Strength};

use crate::{
    computer::{engine, reply, reply_at},
    support::{any_of, random, round},
};

/// Minimax to a depth: above 0 a win for the mover, and higher the sooner.
#[derive(Default)]
struct Minimax(HashMap<(Position, i32), i32>);

impl Minimax {
    fn of_move(&mut self, position: Position, square: Square, depth: i32) -> i32 {
        -self.value(position.after(square).unwrap(), depth - 1)
    }

    fn value(&mut self, position: Position, depth: i32) -> i32 {
        if let Some(Outcome::Win(_)) = position.outcome() {
            return -1 - depth;
        }
        if depth > 0 && !self.0.contains_key(&(position, depth)) {
            let best = position.legal().map(|square| self.of_move(position, square, depth)).max();
            self.0.insert((position, depth), best.unwrap_or(0));
        }
        self.0.get(&(position, depth)).copied().unwrap_or(0)
    }
}

/// One undecided round for each position, by its shortest way.
fn undecided(rules: Rules) -> Vec<Round> {
    let (mut rounds, mut seen, mut at) = (vec![Round::new(rules, Seat::Bee)], HashSet::new(), 0);
    while let Some(round) = rounds.get(at).cloned() {
        for square in round.legal() {
            let mut next = round.clone();
            next.play(square).unwrap();
            if next.outcome().is_none() && seen.insert(next.position()) {
                rounds.push(next);
            }
        }
        at += 1;
    }
    rounds
}

#[test]
fn the_expert_keeps_the_value_and_wins_by_the_shortest_way() {
    for (rules, depth, stride) in [(Rules::Classic, 9, 1), (Rules::Vanishing, 20, 23)] {
        let (mut engine, mut minimax) = (engine(), Minimax::default());
        for round in undecided(rules).iter().step_by(stride) {
            let (square, simulations) = engine.best(round, 0.0).unwrap();
            let position = round.position();
            assert_eq!(
                (minimax.of_move(position, square, depth), simulations),
                (minimax.value(position, depth), 0)
            );
        }
    }
}

#[test]
fn vanishing_is_won_in_13_plies_from_an_edge_and_drawn_otherwise() {
    let (mut engine, mut minimax) = (engine(), Minimax::default());
    for opening in 1..=9 {
        let mut round = round(Rules::Vanishing, &opening.to_string());
        assert_eq!(minimax.value(round.position(), 12) < 0, opening % 2 == 0);
        if [1, 2, 5].contains(&opening) {
            while round.moves().len() < 30
                && let Some((square, _)) = engine.best(&round, 0.0)
            {
                round.play(square).unwrap();
            }
            let won = round
                .outcome()
                .filter(|&outcome| outcome != Outcome::Draw)
                .map(|win| (win, round.moves().len()));
            assert_eq!(won, (opening == 2).then_some((Outcome::Win(Seat::Bee), 13)));
        }
    }
}

#[test]
fn the_expert_varies_among_equal_moves() {
    let (mut engine, empty) = (engine(), round(Rules::Classic, ""));
    let openings: HashSet<u8> = (0..50).map(|_| reply(&mut engine, Level::Expert, &empty).into()).collect();
    assert!(openings.len() > 4);
}

#[test]
fn medium_takes_wins_and_blocks_but_can_be_forked() {
    let (mut engine, mut minimax, mut forked) = (engine(), Minimax::default(), 0);
    for round in undecided(Rules::Classic) {
        let (square, position) = (reply(&mut engine, Level::Medium, &round), round.position());
        assert_eq!(minimax.of_move(position, square, 2), minimax.value(position, 2));
        forked += u32::from(minimax.of_move(position, square, 4) < 0 && minimax.value(position, 4) >= 0);
    }
    assert!(forked > 0);
}

#[test]
fn the_search_finds_forced_wins_in_ultimate() {
    let (mut engine, mut minimax, mut found) = (engine(), Minimax::default(), 0);
    while found < 30 {
        let mut round = round(Rules::Ultimate, "");
        while let Some(square) = any_of(round.legal()) {
            if round.moves().len() > 40 && minimax.value(round.position(), 3) > 0 {
                found += 1;
                let winner = round.position().turn();
                while let Some((square, _)) = engine.best(&round, 2000.0) {
                    round.play(square).unwrap();
                }
                assert_eq!(round.outcome(), Some(Outcome::Win(winner)));
                break;
            }
            round.play(square).unwrap();
        }
    }
}

#[test]
fn under_all_rules_each_level_beats_the_one_below() {
    for rules in Rules::ALL {
        for levels in Level::LADDER.windows(2) {
            let (mut engine, mut lead) = (engine(), 0);
            for game in 0..60 {
                let (mut round, stronger) = (round(rules, ""), Seat::ALL[game % 2]);
                while round.outcome().is_none() {
                    let level = levels[usize::from(round.position().turn() == stronger)];
                    round.play(reply(&mut engine, level, &round)).unwrap();
                }
                if let Some(Outcome::Win(seat)) = round.outcome() {
                    lead += if seat == stronger { 1 } else { -1 };
                }
            }
            assert!(lead >= 8, "{rules:?} {levels:?}: a lead of {lead} in 60 rounds");
        }
    }
}

#[test]
fn a_weak_strength_overlooks_threats_less_often_as_it_rises() {
    let (mut engine, threatened) = (engine(), round(Rules::Classic, "1 5 2"));
    let blocks = [0, 6, 12, 18].map(|points| {
        let mut play = || u8::from(reply_at(&mut engine, Strength::new(points), &threatened));
        (0..300).filter(|_| play() == 3).count()
    });
    assert!(blocks.is_sorted_by(|fewer, more| fewer + 30 < *more) && blocks[3] == 300, "{blocks:?}");
}

#[test]
fn from_medium_up_no_strength_passes_over_a_win_or_gives_one_away() {
    let mut engine = engine();
    for rules in Rules::ALL {
        for points in (18..90).step_by(3) {
            let mut round = round(rules, "");
            while round.outcome().is_none() && round.moves().len() < 70 {
                let square = reply_at(&mut engine, Strength::new(points), &round);
                let wins = Vec::from_iter(round.winning());
                assert!(
                    wins.contains(&square) || wins.is_empty() && !round.is_blunder(square),
                    "{points}: {round:?}"
                );
                round.play(square).unwrap();
            }
        }
    }
}

#[test]
fn below_the_expert_the_clock_makes_no_difference() {
    let (mut slow, mut fast) = (engine(), Engine::new(|| 0.0, 2));
    for rules in Rules::ALL {
        let mut round = round(rules, "");
        for points in [0, 9, 18, 30, 42, 50, 66, 77, 88].into_iter().cycle().take(40) {
            let request = Request::new(Job::Move(Strength::new(points)), &round, random());
            let response = coach::respond(&mut slow, &request);
            assert_eq!(response, coach::respond(&mut fast, &request));
            let Some(Response::Move { square, .. }) = response else { break };
            round.play(square).unwrap();
        }
    }
}

#[test]
fn no_level_moves_in_a_finished_round() {
    for rules in Rules::ALL {
        let (mut engine, mut round) = (engine(), round(rules, ""));
        while let Some(square) = any_of(round.legal()) {
            round.play(square).unwrap();
        }
        for job in Level::LADDER.iter().map(|level| Job::Move(level.strength())).chain([Job::Hint]) {
            assert_eq!(coach::respond(&mut engine, &Request::new(job, &round, 1)), None);
        }
    }
}

#[test]
fn the_expert_varies_its_first_moves_in_ultimate() {
    let (mut engine, mut openings) = (engine(), HashSet::new());
    for _ in 0..10 {
        let mut round = round(Rules::Ultimate, "");
        (0..4).for_each(|_| round.play(reply(&mut engine, Level::Expert, &round)).unwrap());
        openings.insert(round.position());
    }
    assert!(openings.len() > 4);
}

#[test]
fn a_search_goes_on_when_its_tree_is_full() {
    let (square, simulations) = engine().best(&round(Rules::Ultimate, "55"), 120_000.0).unwrap();
    assert!(simulations > 300_000 && square.board.is_some_and(|board| board.number() == 5));
}

#[test]
fn a_question_that_says_it_needs_no_network_has_the_same_answer_without_it() {
    let mut needy = 0;
    for (rules, moves) in [(Rules::Classic, "5"), (Rules::Vanishing, "5 1"), (Rules::Ultimate, "55 51")] {
        let round = round(rules, moves);
        let bare = || Engine::without_network(|| 0.0, 1);
        for job in (0..=100).step_by(2).map(|strength| Job::Move(Strength::new(strength))).chain([Job::Hint])
        {
            let request = Request::new(job, &round, random());
            if request.needs_network() {
                needy += usize::from(coach::respond(&mut bare(), &request).is_none());
            } else {
                assert_eq!(coach::respond(&mut bare(), &request), coach::respond(&mut engine(), &request));
            }
        }
        let puzzle = AnalysisRequest::puzzle(Difficulty::new(rules, 1), 1);
        for request in
            [AnalysisRequest::close_look(&round), puzzle].iter().filter(|each| !each.needs_network())
        {
            assert_eq!(coach::analyse(&mut bare(), request), coach::analyse(&mut engine(), request));
        }
    }
    assert!(needy > 0);
}
