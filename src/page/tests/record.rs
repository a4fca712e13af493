use model::{
    changes::{
        Action, Amendment, Setup,
        restore::{Restore, Summary},
    },
    games::Controller,
    people::{DisplayName, Player},
    save::Session,
    tournament::Phase,
};
use rules::{BySeat, Level, Seat};

use super::tab::{Tab, english};
use crate::page::{
    Reducer,
    record::{
        Browse, Browsing, RemovalRow, Results, Task, candidates,
        restoring::{BackupEffect, BackupIntent, Restoring, changes},
        rivals, rows,
    },
};

/// Plays the tournament at the table out, by resignations.
pub fn crown(session: &mut Session, champion: Seat) {
    loop {
        let change = match session.data().game.tournament.phase() {
            Phase::Playing(_) => Action::Resign(champion.other()),
            Phase::RoundOver(_) => Action::NextRound(session.data().game.revision),
            Phase::Champion(_) => return,
        };
        session.apply(change).unwrap();
    }
}

/// A session in which the first of each pair has beaten the second.
pub fn after(results: &[[&str; 2]]) -> Session {
    let mut session = Tab::open("").session;
    for names in results {
        let mut setup = Setup::of(session.data());
        setup.names = BySeat(names.map(|name| Some(name.into())));
        session.apply(Action::Start(setup)).unwrap();
        crown(&mut session, Seat::Bee);
    }
    session
}

fn name(name: &str) -> DisplayName {
    DisplayName::Name(name.into())
}

fn player(session: &Session, typed: &str) -> Player {
    rows(&session.data().record).into_iter().find(|row| row.name == name(typed)).unwrap().player
}

#[test]
fn equal_wins_share_a_place() {
    let session = after(&[["Ada", "Ben"], ["Ada", "Cy"], ["Cy", "Di"], ["Ben", "Di"]]);
    assert_eq!(Vec::from_iter(rows(&session.data().record).iter().map(|row| row.place)), [1, 2, 2, 4]);
}

#[test]
fn a_page_counts_each_person_and_each_level_apart() {
    let mut session = after(&[["Ada", "Cy"], ["Ben", "Ada"], ["Ada", "Ben"]]);
    for level in [Level::Hard, Level::Easy, Level::Hard] {
        let mut setup = Setup::of(session.data());
        setup.opponent = Controller::Computer(level);
        session.apply(Action::Start(setup)).unwrap();
        crown(&mut session, Seat::Sunflower);
    }
    let [people, levels] = rivals(&session.data().record, player(&session, "Ada"))
        .map(|rivals| Vec::from_iter(rivals.into_iter().map(|rival| (rival.name, rival.won, rival.lost))));
    assert_eq!(people, [(name("Ben"), 1, 1), (name("Cy"), 1, 0)]);
    assert_eq!(
        levels,
        [(DisplayName::Computer(Level::Easy), 0, 1), (DisplayName::Computer(Level::Hard), 0, 2)]
    );
}

#[test]
fn a_join_is_offered_with_those_never_played_and_the_likeliest_first() {
    let session = after(&[["Zoe", "Ben"], ["Al", "Zoë B"], ["Cy", "Ben"]]);
    let offered = candidates(
        &session.data().record,
        player(&session, "Zoe").person().unwrap(),
        &session.data().people(),
    );
    assert_eq!(Vec::from_iter(offered.into_iter().map(|each| each.name)), ["Zoë B", "Al", "Cy"].map(name));
}

#[test]
fn a_removed_result_keeps_its_row_and_an_emptied_page_gives_way() {
    let mut session = after(&[["Ada", "Ben"]; 9]);
    let removed = *session.data().record.latest_results(None, 9)[2];
    let look = |session: &Session, page, removed| {
        let results = Results::of(&session.data().record, None, page, removed);
        (results.rows.len(), results.rows.iter().position(|row| row.is_removed), results.older)
    };
    session.apply(Amendment::RemoveResult(removed.id)).unwrap();
    assert_eq!(look(&session, 0, Some(removed)), (8, Some(2), Some(1)));
    assert_eq!(look(&session, 1, None), (8, None, None));
    session.apply(Action::BringBack(RemovalRow::all(&session)[0].id)).unwrap();
    assert_eq!(look(&session, 0, Some(removed)), (8, None, Some(1)));
}

#[test]
fn a_refused_name_keeps_its_form_open() {
    let (mut session, mut browsing) = (after(&[["Ada", "Ben"]]), Browsing::default());
    let ada = session.data().person(Seat::Bee).unwrap();
    browsing.reduce(Browse::Begin(Task::Rename));
    let mut rename = |name: &str| {
        browsing.reduce(Browse::Corrected(session.apply(Action::Rename(ada, name.into()))));
        (browsing.task, english(browsing.objection.as_slice()).contains("join them"))
    };
    assert_eq!([rename("BEN"), rename("Anna")], [(Some(Task::Rename), true), (None, false)]);
}

#[test]
fn each_removal_says_what_went() {
    let mut session = after(&[["Ada", "Ben"]; 3]);
    session.apply(Amendment::RemoveResult(session.data().game.result().unwrap().id)).unwrap();
    session.apply(Amendment::ClearRecord).unwrap();
    session.apply(Action::NewTournament).unwrap();
    session.apply(Action::Resign(Seat::Bee)).unwrap();
    session.apply(Action::EndGame(session.data().game.id)).unwrap();
    let titles = Vec::from_iter(RemovalRow::all(&session).into_iter().map(|row| english(&[row.title])));
    assert_eq!(titles, ["Ended: Ada and Ben", "Cleared: a record of 2 results", "Removed: Ada beat Ben"]);
}

#[test]
fn an_unticked_namesake_stays_so_when_the_record_changes() {
    let (mut session, mut restoring) = (after(&[["Ben", "Cy"]]), Restoring::default());
    let backup = std::rc::Rc::new(
        session.read_backup(include_bytes!("../../../tests/samples/v2/backup.json")).unwrap(),
    );
    let preview =
        |session: &Session, apart: &[_]| session.preview(Restore { backup: &backup, apart }).unwrap();
    let ben = preview(&session, &[]).namesakes[0].person;
    restoring.reduce(BackupIntent::Previewed(backup.clone(), preview(&session, &[])));
    restoring.reduce(BackupIntent::ToggleNamesake(ben));
    session.apply(Action::NewTournament).unwrap();
    crown(&mut session, Seat::Bee);

    let Some(BackupEffect::Preview(_, apart)) = restoring.reduce(BackupIntent::DataChanged).pop() else {
        panic!()
    };
    let summary = preview(&session, &apart);
    assert_eq!((apart, summary.namesakes[0].person), (vec![ben], ben));
    assert!(english(&changes(&summary)).contains("Ben is renamed Ben (2)."));
}

#[test]
fn a_tournament_won_on_both_devices_is_announced() {
    let summary = Summary { results: 1, won_twice: 1, ..Summary::default() };
    assert!(english(&changes(&summary)).contains("finished on both devices, so it counts twice"));
}
