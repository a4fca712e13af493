//! Running a cup.

use model::{
    event::{Attendance, Event, EventAct, EventError, EventKind, Terms},
    people::Person,
};
use rules::{
    Rules,
    Seat::{Bee, Sunflower},
};

use crate::helpers::{at, enter_all, event, numbered, played, seated};

#[test]
fn any_cup_played_in_any_order_has_one_winner_who_stands_first() {
    let mut rng = fastrand::Rng::with_seed(1);
    for count in EventKind::Cup.entrants() {
        let (mut cup, mut matches) = (event(EventKind::Cup, count), 0);
        while let Some(pairing) = rng.choice(Vec::from_iter(cup.ready())) {
            assert_eq!(cup.winners(), []);
            cup.apply(EventAct::Enter(pairing.id, rng.choice([Bee, Sunflower]))).unwrap();
            matches += 1;
        }
        let last = *cup.pairings().last().unwrap();
        assert_eq!((matches, cup.winners()), (count - 1, vec![last.winner().unwrap()]));
        let standings = cup.standings();
        assert!(last.seat_of(standings[1].entrant).is_some());
        assert_eq!(Vec::from_iter(standings[..3].iter().map(|each| each.place)), [Some(1), Some(2), Some(3)]);
    }
}

#[test]
fn a_cup_takes_3_to_64_and_has_no_draws() {
    let new = |count| {
        let people: Vec<Person> = (0..count).map(numbered).collect();
        Event::new(EventKind::Cup, Terms { rules: Rules::Classic, wins: 3 }, &people)
    };
    assert_eq!((new(2), new(65)), (Err(EventError::TooFew), Err(EventError::TooMany(EventKind::Cup))));
    assert_eq!(event(EventKind::Cup, 4).apply(EventAct::Enter(at(0, 0), None)), Err(EventError::NotNow));
}

#[test]
fn a_cup_of_walkovers_ranks_everyone() {
    let mut cup = event(EventKind::Cup, 14);
    cup.entrants()
        .skip(1)
        .for_each(|entrant| cup.apply(EventAct::Mark(entrant, Attendance::Absent)).unwrap());
    assert_eq!(cup.winners(), Vec::from_iter(cup.entrants().take(1)));
    assert_eq!(cup.standings().iter().filter(|each| each.place.is_some()).count(), 14);
}

#[test]
fn someone_marked_absent_ahead_gives_their_match_away_when_it_is_ready() {
    let mut cup = event(EventKind::Cup, 3);
    let holder = seated(&cup, at(0, 0), Bee);
    cup.apply(EventAct::Mark(holder, Attendance::Absent)).unwrap();
    assert!(!cup.is_over());
    cup.apply(EventAct::Enter(at(0, 1), Some(Bee))).unwrap();
    assert_eq!(cup.winners(), [seated(&cup, at(0, 1), Bee)]);
    cup.apply(EventAct::Enter(at(0, 1), Some(Sunflower))).unwrap();
    assert_eq!(cup.winners(), [seated(&cup, at(0, 1), Sunflower)]);
}

#[test]
fn taking_a_walkover_back_changes_only_what_it_changed() {
    let mut cup = event(EventKind::Cup, 8);
    cup.observe(at(0, 0), &played(&cup, at(0, 0), &[5, 1]));
    let mut without = cup.clone();
    cup.apply(EventAct::Mark(seated(&cup, at(0, 0), Bee), Attendance::Absent)).unwrap();
    for cup in [&mut cup, &mut without] {
        cup.apply(EventAct::Enter(at(0, 1), Some(Bee))).unwrap();
    }
    cup.apply(EventAct::TakeBack(at(0, 0))).unwrap();
    assert_eq!(cup, without);
}

#[test]
fn a_result_stands_once_its_winner_has_played_on() {
    let mut cup = event(EventKind::Cup, 4);
    enter_all(&mut cup, || Some(Bee));
    let mut begun = cup.clone();
    begun.observe(at(1, 0), &played(&cup, at(1, 0), &[5]));
    assert_eq!(begun.apply(EventAct::TakeBack(at(0, 0))), Err(EventError::PlayedOn));

    enter_all(&mut cup, || Some(Bee));
    assert_eq!(cup.apply(EventAct::Enter(at(0, 0), Some(Sunflower))), Err(EventError::PlayedOn));
    cup.apply(EventAct::TakeBack(at(1, 0))).unwrap();
    cup.apply(EventAct::Enter(at(0, 0), Some(Sunflower))).unwrap();
}

#[test]
fn a_latecomer_takes_a_bye_whose_holder_has_not_played_on() {
    let mut cup = event(EventKind::Cup, 6);
    enter_all(&mut cup, || Some(Bee));
    cup.apply(EventAct::Enter(at(1, 0), Some(Bee))).unwrap();
    cup.apply(EventAct::Add(numbered(10))).unwrap();
    assert_eq!(cup.person(seated(&cup, at(0, 2), Sunflower)), numbered(10));
    assert_eq!(cup.apply(EventAct::Add(numbered(11))), Err(EventError::NoOpenBye));
}
