use model::{
    changes::{Action, Amendment, Setup},
    games::Controller,
    people::{DisplayName, Player},
    save::Session,
};
use rules::{Level, Seat};

use super::{Browse, Browsing, RecordTask, Results, candidates, rivals, rows};
use crate::{
    reducer::Reducer,
    table::view::RemovalRow,
    tests::tab::{after, crown, english},
};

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
    browsing.reduce(Browse::Begin(RecordTask::Rename));
    let mut rename = |name: &str| {
        browsing.reduce(Browse::Corrected(session.apply(Action::Rename(ada, name.into()))));
        (browsing.task, english(browsing.objection.as_slice()).contains("join them"))
    };
    assert_eq!([rename("BEN"), rename("Anna")], [(Some(RecordTask::Rename), true), (None, false)]);
}

#[test]
fn each_removal_says_what_went() {
    let mut session = after(&[["Ada", "Ben"]; 3]);
    session.apply(Amendment::RemoveResult(session.data().game.id)).unwrap();
    session.apply(Amendment::ClearRecord).unwrap();
    session.apply(Action::NewTournament).unwrap();
    session.apply(Action::Resign(Seat::Bee)).unwrap();
    session.apply(Action::EndGame(session.data().game.id)).unwrap();
    let titles = Vec::from_iter(RemovalRow::all(&session).into_iter().map(|row| english(&[row.title])));
    assert_eq!(titles, ["Ended: Ada and Ben", "Cleared: a record of 2 results", "Removed: Ada beat Ben"]);
}
