//! Who meets whom in a league.

use std::collections::BTreeSet;

use model::event::{Attendance, Entrant, Event, EventAct, EventKind, Pairing, ROUND_ROBIN_LIMIT};
use rules::Seat;

use crate::helpers::{any_result, enter_all, event};

/// A league's past, worked out from its pairings alone.
struct Past {
    half_points: Vec<u32>,
    byes: Vec<u32>,
    opening_lead: Vec<i32>,
    meetings: Vec<Vec<u32>>,
    seats: Vec<Vec<Seat>>,
}

impl Past {
    fn of(event: &Event) -> Self {
        let count = event.entrants().count();
        let mut past = Self {
            half_points: vec![0; count],
            byes: vec![0; count],
            opening_lead: vec![0; count],
            meetings: vec![vec![0; count]; count],
            seats: vec![Vec::new(); count],
        };
        for pairing in event.pairings() {
            match (pairing.winner(), pairing.pair()) {
                (Some(winner), _) => past.half_points[winner.index()] += 2,
                (None, pair) => pair.unwrap().0.iter().for_each(|each| past.half_points[each.index()] += 1),
            }
            if let Some([bee, sunflower]) = pairing.pair().map(|pair| pair.0.map(Entrant::index)) {
                past.meetings[bee][sunflower] += 1;
                past.meetings[sunflower][bee] += 1;
                past.seats[bee].push(Seat::Bee);
                past.seats[sunflower].push(Seat::Sunflower);
                past.opening_lead[bee] += 1;
                past.opening_lead[sunflower] -= 1;
            } else {
                past.byes[pairing.winner().unwrap().index()] += 1;
            }
        }
        past
    }

    fn has_one_seat_three_times_running(&self) -> bool {
        self.seats.iter().any(|seats| seats.chunk_by(PartialEq::eq).any(|run| run.len() > 2))
    }

    /// What is wrong with a desk or a bye, the gravest first.
    fn cost(&self, one: usize, other: Option<usize>) -> [u32; 6] {
        let Some(other) = other else { return [self.byes[one], 0, self.half_points[one], 0, 0, 0] };
        let leads = [one, other].map(|each| self.opening_lead[each]);
        let clash = if leads[0] * leads[1] > 0 { leads[0].abs().min(leads[1].abs()).min(2) } else { 0 };
        let gap = self.half_points[one].abs_diff(self.half_points[other]);
        let third_time = Seat::ALL
            .iter()
            .any(|&seat| [one, other].iter().all(|&each| self.seats[each].ends_with(&[seat; 2])));
        [0, self.meetings[one][other], 0, third_time.into(), gap * gap, clash as u32]
    }

    /// The least cost of all the ways to pair a field.
    fn brute_force(&self, field: &[usize]) -> [u32; 6] {
        let Some((&one, rest)) = field.split_first() else { return [0; 6] };
        let others = rest.iter().copied().map(Some).chain((field.len() % 2 == 1).then_some(None));
        let cost = |other: Option<usize>| {
            let rest = Vec::from_iter(rest.iter().copied().filter(|&each| Some(each) != other));
            add(self.cost(one, other), self.brute_force(&rest))
        };
        others.map(cost).min().unwrap()
    }
}

fn add(one: [u32; 6], other: [u32; 6]) -> [u32; 6] {
    std::array::from_fn(|at| one[at] + other[at])
}

fn latest_round(league: &Event) -> impl Iterator<Item = Pairing> {
    league.pairings().into_iter().filter(|pairing| usize::from(pairing.id.round) + 1 == league.rounds())
}

fn most(meetings: &[Vec<u32>]) -> u32 {
    *meetings.iter().flatten().max().unwrap()
}

#[test]
fn swiss_pairing_is_as_good_as_brute_force_also_when_rematches_are_forced() {
    let mut with_rematches = 0;
    for seed in 0..6 {
        let (mut rng, count) = (fastrand::Rng::with_seed(seed), ROUND_ROBIN_LIMIT + 1 + seed as usize % 2);
        let mut league = event(EventKind::League, count);
        for _ in 0..13 {
            enter_all(&mut league, || any_result(&mut rng));
            let past = Past::of(&league);
            league.apply(EventAct::NextRound).unwrap();
            let round = latest_round(&league);
            let desks = round.map(|pairing| pairing.slots.0.map(|slot| slot.entrant().map(Entrant::index)));
            let cost = desks.map(|[one, other]| past.cost(one.unwrap(), other)).fold([0; 6], add);
            assert_eq!(cost, past.brute_force(&Vec::from_iter(0..count)), "seed {seed}");
            with_rematches += cost[1].min(1);
        }
    }
    assert!(with_rematches > 0);
}

#[test]
fn with_ten_or_fewer_everyone_meets_everyone_once_and_then_again_with_seats_changed() {
    for count in 3..=ROUND_ROBIN_LIMIT {
        let (mut rng, mut league) = (fastrand::Rng::with_seed(1), event(EventKind::League, count));
        for cycle in 1..=2 {
            for _ in 1..(count - 1) | 1 {
                enter_all(&mut league, || any_result(&mut rng));
                assert_eq!(league.have_all_met(), cycle == 2);
                league.apply(EventAct::NextRound).unwrap();
            }
            enter_all(&mut league, || any_result(&mut rng));
            let past = Past::of(&league);
            assert!(league.have_all_met() && !past.has_one_seat_three_times_running());
            assert_eq!(most(&past.meetings), cycle, "{count}");
            assert!(past.byes.iter().all(|&byes| byes == cycle * (count as u32 % 2)), "{count}");
            assert!(past.opening_lead.iter().all(|lead| lead.abs() <= 2 - cycle as i32), "{count}");
            league.apply(EventAct::NextRound).unwrap();
        }
    }
}

#[test]
fn withdrawals_keep_the_schedule_and_give_the_leavers_opponents_a_bye() {
    for count in 5..=ROUND_ROBIN_LIMIT {
        for (first, leavers) in (0..count - 1).flat_map(|first| [(first, 1), (first, 2)]) {
            let mut league = event(EventKind::League, count);
            enter_all(&mut league, || Some(Seat::Bee));
            for leaver in league.entrants().skip(first).take(leavers) {
                league.apply(EventAct::Mark(leaver, Attendance::Withdrawn)).unwrap();
            }
            while !league.have_all_met() {
                league.apply(EventAct::NextRound).unwrap();
                assert_eq!(latest_round(&league).flat_map(|each| each.entrants()).count(), count - leavers);
                enter_all(&mut league, || Some(Seat::Bee));
            }
            assert!(league.rounds() <= (count - 1) | 1, "{count}, {first}, {leavers}");
            assert_eq!(most(&Past::of(&league).meetings), 1, "{count}, {first}, {leavers}");
        }
    }
}

#[test]
fn a_small_league_still_lets_everyone_meet_after_someone_missed_a_round() {
    for count in 4..=ROUND_ROBIN_LIMIT {
        let mut league = event(EventKind::League, count);
        let patient = league.entrants().next().unwrap();
        for round in 0..count + 3 {
            enter_all(&mut league, || Some(Seat::Bee));
            let attendance = if round == 1 { Attendance::Absent } else { Attendance::Present };
            league.apply(EventAct::Mark(patient, attendance)).unwrap();
            league.apply(EventAct::NextRound).unwrap();
        }
        assert!(league.have_all_met(), "{count}");
    }
}

#[test]
fn classes_of_every_size_get_no_rematch_no_second_bye_and_fair_openings() {
    for count in [11, 16, 27, 28, 33, 64, 255, 256] {
        let (mut rng, mut league) = (fastrand::Rng::with_seed(2), event(EventKind::League, count));
        for _ in 1..5 {
            enter_all(&mut league, || any_result(&mut rng));
            league.apply(EventAct::NextRound).unwrap();
            let round = latest_round(&league);
            let paired =
                BTreeSet::from_iter(round.flat_map(|each| each.slots.0).filter_map(|slot| slot.entrant()));
            assert_eq!(paired.len(), count);
        }
        enter_all(&mut league, || any_result(&mut rng));
        let past = Past::of(&league);
        assert_eq!(most(&past.meetings), 1, "{count}");
        assert!(!past.has_one_seat_three_times_running(), "{count}");
        assert!(past.byes.iter().all(|&byes| byes <= 1), "{count}");
        assert!(past.opening_lead.iter().all(|lead| lead.abs() <= 3), "{count}");
    }
}
