use std::collections::HashSet;

use bee_and_sunflower::{
    game::{Change, EntrantsError, Regret},
    people::{NameError, Player},
    rules::{Rules, Seat},
    tournament::{CUP_ENTRANTS, Slot},
};

use crate::support::{Device, Play, household, random, seen, standings, without_store};

fn pupils(count: usize) -> String {
    (1..=count).map(|number| format!("Pupil {number}\n")).collect()
}

#[test]
fn every_size_has_a_fair_bracket_and_one_winner() {
    for count in CUP_ENTRANTS {
        let device = Device::default();
        device.open().start_cup(Rules::Classic, &pupils(count)).unwrap();
        let bracket = device.open().game().bracket();
        let first = &bracket[..count.next_power_of_two() / 2];
        let drawn: HashSet<_> = first.iter().flat_map(|each| each.slots.0).filter_map(taken).collect();
        assert_eq!((drawn.len(), bracket.len()), (count, 2 * first.len() - 1));
        let byes = Vec::from_iter(
            first.chunks(first.len() / 2).map(|half| half.iter().filter(|each| each.is_bye()).count()),
        );
        assert!(byes[0].abs_diff(byes[1]) <= 1, "{count}: {byes:?}");

        for _ in 1..count {
            assert!(device.open().game().in_cup());
            device.open().crown(Seat::ALL[random() as usize % 2]);
        }
        let mut session = device.open();
        let game = session.game();
        let winner = game.tally(Player::Person(game.cup_winner().unwrap()));
        assert_eq!((game.in_cup(), game.result_count()), (false, count - 1));
        assert_eq!((winner.cups, winner.won), (1, winner.played));
        assert!(game.standings().iter().all(|(_, tally)| tally.played - tally.won == 1 - tally.cups));
        session.apply(Change::NewTournament).unwrap();
        assert_eq!(session.game().bracket(), []);
    }
}

fn taken(slot: Slot) -> Option<bee_and_sunflower::people::Person> {
    if let Slot::Taken(person) = slot { Some(person) } else { None }
}

#[test]
fn the_bye_falls_to_each_entrant_alike() {
    let mut session = without_store();
    let mut byes = [0; 3];
    for _ in 0..600 {
        session.start_cup(Rules::Classic, "A, B, C").unwrap();
        byes[["A", "B", "C"].iter().position(|name| !session.names().contains(name)).unwrap()] += 1;
    }
    assert!(byes.iter().all(|count| (160..240).contains(count)), "{byes:?}");
}

#[test]
fn a_list_is_read_as_people_paste_it_and_refused_by_name() {
    let (_, mut session) = household(&[Seat::Bee]);
    for (list, error) in [
        ("Ada,\n\n Ben ".into(), EntrantsError::TooFew(2)),
        ("Ada\nAnn Lee\nann  lee".into(), EntrantsError::Repeated("ann  lee".into())),
        ("Ada\nBen\nADA".into(), EntrantsError::Repeated("ADA".into())),
        (pupils(18), EntrantsError::TooMany("Pupil 17".into())),
        ("A,B,Easy computer".into(), EntrantsError::Name("Easy computer".into(), NameError::Reserved)),
    ] {
        assert_eq!(session.start_cup(Rules::Classic, &list), Err(error));
    }
    let ada = session.who("Ada");
    session.start_cup(Rules::Classic, "\u{feff} ada \r\n\r\nCy,Di ,\t\u{200b}\nليلى، Eli\n").unwrap();
    assert_eq!((session.game().people().len(), session.who("Ada")), (6, ada));
}

#[test]
fn a_walkover_is_no_win_and_can_still_give_the_cup() {
    let (device, mut session) = household(&[]);
    session.start_cup(Rules::Classic, "A, B, C").unwrap();
    session.play("5");
    let waiting = session.game().bracket()[0].winner().unwrap();
    assert!(session.walkover(waiting).is_err());
    session.walkover(session.game().person_at(Seat::Bee)).unwrap();
    session.walkover(waiting).unwrap();

    let mut session = device.open();
    let winner = session.names()[1].to_owned();
    assert_eq!(standings(session.game()), [format!("{winner} 0 0 1 0")]);
    session.apply(Change::BringBack).unwrap();
    assert_eq!((session.game().in_cup(), session.game().standings().len()), (true, 0));
}

#[test]
fn a_cup_survives_a_backup_and_being_ended() {
    let (_, mut session) = household(&[]);
    session.start_cup(Rules::Vanishing, &pupils(6)).unwrap();
    session.crown(Seat::Sunflower);
    let (before, mut elsewhere) = (seen(session.game()), Device::default().open());
    elsewhere.merge(&session.backup(), |_| true);
    assert_eq!(seen(elsewhere.game()), before);

    session.start(|_| {}).unwrap();
    assert_eq!((session.game().in_cup(), session.game().regret()), (false, Some(Regret::Cup)));
    session.apply(Change::BringBack).unwrap();
    assert_eq!(seen(session.game()), before);
}
