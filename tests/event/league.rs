//! Running a league: results, comings and goings, standings and the end.

use model::event::{
    Attendance, Event, EventAct, EventError, EventKind, LEAGUE_ROUND_LIMIT, Pairing, Verdict,
};
use rules::Seat::{Bee, Sunflower};

use crate::helpers::{any_result, at, enter_all, event, numbered, played, seated};

fn table(league: &Event) -> Vec<(Option<usize>, u32, u32)> {
    league.standings().iter().map(|each| (each.place, each.half_points, each.tiebreak)).collect()
}

#[test]
fn the_next_round_waits_for_every_result() {
    let mut league = event(EventKind::League, 6);
    league.apply(EventAct::Enter(at(0, 1), None)).unwrap();
    assert_eq!(league.apply(EventAct::NextRound), Err(EventError::ResultsMissing));
    assert_eq!(Vec::from_iter(league.ready().map(|pairing| pairing.id)), [at(0, 0), at(0, 2)]);
}

#[test]
fn standings_go_by_points_then_opponents_points_and_ties_are_shared() {
    let mut league = event(EventKind::League, 4);
    enter_all(&mut league, || Some(Bee));
    assert_eq!(table(&league), [(Some(1), 2, 0), (Some(1), 2, 0), (Some(3), 0, 0), (Some(3), 0, 0)]);

    let (mut rng, mut league) = (fastrand::Rng::with_seed(3), event(EventKind::League, 28));
    for _ in 0..4 {
        enter_all(&mut league, || any_result(&mut rng));
        league.apply(EventAct::NextRound).unwrap();
    }
    let rows = table(&league);
    for &(place, points, opponents) in &rows {
        assert_eq!(
            place,
            Some(1 + rows.iter().filter(|other| (other.1, other.2) > (points, opponents)).count())
        );
    }
    assert!(rows.windows(2).any(|pair| pair[0].1 == pair[1].1 && pair[0].0 < pair[1].0));
}

/// Four meet all. The first two meet with this result, and beat the others. The second is given their last win.
fn four_with_a_walkover(first_beats_second: bool) -> Vec<Option<usize>> {
    let mut league = event(EventKind::League, 4);
    let [ada, cy, di, _] = Vec::from_iter(league.entrants()).try_into().unwrap();
    for round in 0..3 {
        if round > 0 {
            league.apply(EventAct::NextRound).unwrap();
        }
        for pairing in league.ready() {
            let best = pairing.seat_of(pairing.entrants().min().unwrap());
            let is = |pair: [_; 2]| pairing.entrants().all(|each| pair.contains(&each));
            if is([cy, di]) {
                league.apply(EventAct::Mark(di, Attendance::Absent)).unwrap();
                league.apply(EventAct::Mark(di, Attendance::Present)).unwrap();
                continue;
            }
            // To stay level, whoever wins their match loses to Di.
            let winner = match first_beats_second {
                false if is([ada, cy]) => None,
                true if is([ada, di]) => pairing.seat_of(di),
                _ => best,
            };
            league.apply(EventAct::Enter(pairing.id, winner)).unwrap();
        }
    }
    let place = |entrant| league.standings().iter().find(|each| each.entrant == entrant).unwrap().place;
    [ada, cy].map(place).into()
}

#[test]
fn where_all_meet_all_an_opponents_absence_costs_no_place() {
    assert_eq!(four_with_a_walkover(false), [Some(1), Some(1)]);
    assert_eq!(four_with_a_walkover(true), [Some(1), Some(1)], "Di is level too, and did not play Cy");
}

#[test]
fn where_all_meet_all_the_result_between_two_who_are_level_decides() {
    let (mut rng, mut decided) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..20 {
        let mut league = event(EventKind::League, 6);
        enter_all(&mut league, || any_result(&mut rng));
        while !league.have_all_met() {
            league.apply(EventAct::NextRound).unwrap();
            enter_all(&mut league, || any_result(&mut rng));
        }
        for level in league.standings().chunk_by(|one, next| one.half_points == next.half_points) {
            let [upper, lower] = level else { continue };
            let is_theirs =
                |each: &Pairing| each.seat_of(upper.entrant).and(each.seat_of(lower.entrant)).is_some();
            let winner = league.pairings().into_iter().find(is_theirs).unwrap().winner();
            assert_eq!(winner, (upper.place < lower.place).then_some(upper.entrant));
            decided += usize::from(winner.is_some());
        }
    }
    assert!(decided > 0);
}

#[test]
fn in_a_swiss_league_an_unplayed_round_counts_as_an_opponent_with_ones_own_points() {
    let mut league = event(EventKind::League, 13);
    let [holder, given] = [at(0, 6), at(0, 0)].map(|id| seated(&league, id, Bee));
    league.apply(EventAct::Mark(seated(&league, at(0, 0), Sunflower), Attendance::Absent)).unwrap();
    enter_all(&mut league, || Some(Bee));
    league.apply(EventAct::NextRound).unwrap();
    enter_all(&mut league, || None);
    let standings = league.standings();
    let of = |entrant| standings.iter().find(|each| each.entrant == entrant).unwrap();
    for entrant in [holder, given] {
        let second = league.pairings().into_iter().rfind(|each| each.seat_of(entrant).is_some()).unwrap();
        let opponent = second.entrants().find(|&each| each != entrant).unwrap();
        assert_eq!((of(entrant).half_points, of(entrant).tiebreak), (3, 3 + of(opponent).half_points));
    }
}

#[test]
fn correcting_an_earlier_round_changes_the_points_and_no_pairing() {
    let mut league = event(EventKind::League, 12);
    enter_all(&mut league, || Some(Bee));
    league.apply(EventAct::NextRound).unwrap();
    let (wronged, second_round) = (seated(&league, at(0, 0), Sunflower), Vec::from_iter(league.ready()));
    league.apply(EventAct::Enter(at(0, 0), Some(Sunflower))).unwrap();
    assert_eq!(league.standings().iter().find(|each| each.entrant == wronged).unwrap().half_points, 2);
    assert_eq!(Vec::from_iter(league.ready()), second_round);
}

#[test]
fn someone_who_leaves_gives_a_walkover_sits_out_and_is_paired_again_on_return() {
    let mut league = event(EventKind::League, 12);
    let patient = seated(&league, at(0, 0), Bee);
    league.apply(EventAct::Mark(patient, Attendance::Absent)).unwrap();
    assert_eq!(league.pairing(at(0, 0)).unwrap().verdict, Some(Verdict::Walkover(Sunflower)));
    enter_all(&mut league, || Some(Bee));
    league.apply(EventAct::NextRound).unwrap();
    assert_eq!(league.ready().count(), 5);
    assert!(league.ready().all(|pairing| pairing.seat_of(patient).is_none()));

    league.apply(EventAct::Mark(patient, Attendance::Present)).unwrap();
    assert!(league.pairing(at(1, 5)).unwrap().seat_of(patient).is_some(), "they play whoever had the bye");
    assert_eq!(league.pairing(at(0, 0)).unwrap().absentee(), Some(patient));
}

#[test]
fn a_latecomer_plays_at_once_if_someone_is_free_and_the_round_is_not_done() {
    let mut league = event(EventKind::League, 4);
    league.apply(EventAct::Add(numbered(10))).unwrap();
    assert_eq!(league.ready().count(), 2);
    league.apply(EventAct::Add(numbered(11))).unwrap();
    assert_eq!(league.ready().count(), 3);
    enter_all(&mut league, || None);
    [12, 13].into_iter().for_each(|number| league.apply(EventAct::Add(numbered(number))).unwrap());
    assert_eq!(league.ready().count(), 0);
    assert_eq!(league.apply(EventAct::Add(numbered(12))), Err(EventError::AlreadyEntered));
    assert_eq!(
        event(EventKind::League, 256).apply(EventAct::Add(numbered(300))),
        Err(EventError::TooMany(EventKind::League))
    );
}

#[test]
fn someone_withdrawn_has_no_place_and_cannot_win() {
    let mut league = event(EventKind::League, 4);
    enter_all(&mut league, || Some(Bee));
    league.apply(EventAct::Mark(seated(&league, at(0, 0), Bee), Attendance::Withdrawn)).unwrap();
    league.apply(EventAct::End).unwrap();
    assert_eq!(league.winners(), [seated(&league, at(0, 1), Bee)]);
    assert_eq!(table(&league)[3], (None, 2, 0));
}

#[test]
fn the_bye_of_a_round_that_nobody_played_does_not_decide_the_league() {
    let mut league = event(EventKind::League, 5);
    assert_eq!(league.apply(EventAct::End), Err(EventError::NotNow));
    enter_all(&mut league, || Some(Bee));
    let after_one_round = table(&league);
    league.apply(EventAct::NextRound).unwrap();
    league.apply(EventAct::End).unwrap();
    assert_eq!((league.rounds(), table(&league)), (1, after_one_round));
    league.apply(EventAct::Reopen).unwrap();
    assert_eq!(league.winners(), []);
    league.apply(EventAct::NextRound).unwrap();
}

#[test]
fn a_board_enters_itself_once_and_leaves_again_if_its_end_is_undone() {
    let mut league = event(EventKind::League, 4);
    let (begun, won) = (played(&league, at(0, 0), &[1, 4]), played(&league, at(0, 0), &[1, 4, 2, 5, 3]));
    league.observe(at(0, 0), &won);
    let once = league.clone();
    league.observe(at(0, 0), &won);
    league.apply(EventAct::Enter(at(0, 0), Some(Bee))).unwrap();
    assert_eq!(league, once);
    assert_eq!(league.latest().unwrap().verdict, Some(Verdict::Played { winner: Bee, conceded: 0 }));

    league.observe(at(0, 0), &begun);
    assert_eq!((league.ready().count(), league.board_to_play(at(0, 0))), (2, begun));
}

#[test]
fn a_league_stops_at_its_last_round() {
    let mut league = event(EventKind::League, 13);
    for _ in 1..LEAGUE_ROUND_LIMIT {
        enter_all(&mut league, || Some(Bee));
        league.apply(EventAct::NextRound).unwrap();
    }
    enter_all(&mut league, || None);
    assert_eq!(league.apply(EventAct::NextRound), Err(EventError::LastRound));
}
