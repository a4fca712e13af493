//! Classes, titles and trophies.

use model::{
    changes::{
        Action,
        event::{EventStep, StartEvent},
    },
    data::{Class, names_among},
    event::{EventAct, EventKind, Terms},
    people::{DisplayName, Person},
    save::Session,
};
use rules::{Rules, Seat};

use crate::{
    browser::{Device, Play, without_store},
    helpers::{Run, at},
};

fn league(title: &str, names: &str) -> StartEvent {
    let (terms, names) =
        (Terms { rules: Rules::Classic, wins: 1 }, names.split(' ').map(String::from).collect());
    StartEvent { title: title.into(), ..StartEvent::new(EventKind::League, terms, names) }
}

/// Whoever is called Sam in the event on the board.
fn sam(session: &Session) -> Person {
    let people = session.event().people();
    let place =
        names_among(session.data(), &people).iter().position(|name| *name == DisplayName::Name("Sam".into()));
    people[place.unwrap()]
}

fn sam_of(session: &mut Session, start: StartEvent) -> Person {
    session.apply(start).unwrap();
    sam(session)
}

#[test]
fn a_list_that_is_mostly_one_class_means_its_people_and_any_other_is_a_new_class() {
    let device = Device::default();
    let session = &mut device.open();
    let first = sam_of(session, league("7B", "Sam Ana Ben Cy"));
    let second = sam_of(session, league("8C", "Sam Dee Eli Fay"));
    assert_ne!(first, second);
    assert_eq!(sam_of(session, league("", "Ana Sam Cy Gus")), first);

    let mut elsewhere = Device::default().open();
    elsewhere.restore(&session.backup(), true);
    for mut session in [device.open(), elsewhere] {
        let classes = Class::all(session.data());
        let summary = classes.iter().map(|class| (class.title(), class.people.len(), class.events.len()));
        assert_eq!(Vec::from_iter(summary), [(Some("7B"), 5, 2), (Some("8C"), 4, 1)]);
        assert_eq!(sam_of(&mut session, league("", "Fay Eli Sam")), second);
    }
}

#[test]
fn one_press_says_that_a_name_is_known_or_that_it_is_not() {
    let session = &mut without_store();
    let first = sam_of(session, league("", "Sam Ana Ben Cy"));
    let saying =
        |is_known, names| StartEvent { is_known: [("Sam".into(), is_known)].into(), ..league("", names) };
    assert_eq!(sam_of(session, saying(true, "Sam Dee Eli Fay")), first);
    assert_ne!(sam_of(session, saying(false, "Sam Ana Ben Cy")), first);
}

#[test]
fn a_latecomer_is_of_the_events_class_and_not_of_another() {
    let session = &mut without_store();
    let first = sam_of(session, league("", "Sam Ana Ben Cy"));
    session.apply(league("", "Dee Eli Fay")).unwrap();
    session.step(EventStep::Add("Sam".into()));
    assert_ne!(sam(session), first);
    session.apply(league("", "Ana Ben Cy")).unwrap();
    session.step(EventStep::Add("Sam".into()));
    assert_eq!(sam(session), first);
}

#[test]
fn a_title_is_one_short_line() {
    let mut session = without_store();
    session.apply(league(&format!(" Oak\n class {}", "é".repeat(50)), "Ana Ben Cy")).unwrap();
    let title = session.data().events().next().unwrap().title().map(String::from);
    assert_eq!(title, Some(format!("Oak class {}", "é".repeat(30))));
}

#[test]
fn each_winner_of_a_league_has_a_trophy_until_it_is_carried_on() {
    let mut session = without_store();
    session.start_event(EventKind::League, 4);
    [0, 1].into_iter().for_each(|desk| session.enter(at(0, desk), Some(Seat::Bee)));
    session.step(EventStep::Act(EventAct::End));
    let event = session.event();
    let mut winners = Vec::from_iter(event.winners().into_iter().map(|each| event.person(each)));
    winners.sort();
    assert_eq!(Vec::from_iter(session.data().record.trophies().map(|trophy| trophy.winner)), winners);
    assert_eq!(winners.len(), 2);
    session.step(EventStep::Act(EventAct::Reopen));
    assert_eq!(session.data().record.trophies().count(), 0);
}

#[test]
fn someone_else_in_a_match_corrects_the_entrant_and_the_match_goes_on() {
    let mut session = without_store();
    session.start_event(EventKind::League, 4);
    session.step(EventStep::Play(at(0, 1)));
    session.play("5 1");
    let (game, mistaken) = (session.game().id, session.data().person(Seat::Sunflower).unwrap());
    session.apply(Action::SeatSomeoneElse(mistaken, "Zed".into())).unwrap();
    assert_eq!((session.game().id, session.game().tournament.round().moves().len()), (game, 2));
    assert_eq!(session.names()[1], "Zed");
    assert!(!session.event().people().contains(&mistaken));
}
