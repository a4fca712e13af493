use model::{
    changes::{
        Action,
        restore::{Choices, Summary, preview},
    },
    save::Backup,
};
use rules::Seat;

use super::restoring::{BackupEffect, BackupIntent, Restoring, changes};
use crate::{
    reducer::Reducer,
    tests::tab::{after, crown, english},
};

#[test]
fn an_unticked_namesake_stays_so_when_the_record_changes() {
    let (mut session, mut restoring) = (after(&[["Ben", "Cy"]]), Restoring::default());
    let backup = std::rc::Rc::new(
        Backup::read(include_bytes!("../../../tests/samples/v2/backup.json"), &session).unwrap(),
    );
    let ben = preview(&session, &backup, &Choices::default()).namesakes[0].person;
    restoring
        .reduce(BackupIntent::Previewed(backup.clone(), preview(&session, &backup, &Choices::default())));
    restoring.reduce(BackupIntent::ToggleNamesake(ben));
    session.apply(Action::NewTournament).unwrap();
    crown(&mut session, Seat::Bee);

    let Some(BackupEffect::Preview(_, choices)) = restoring.reduce(BackupIntent::DataChanged).pop() else {
        panic!()
    };
    let summary = preview(&session, &backup, &choices);
    assert_eq!((choices.apart, summary.namesakes[0].person), (vec![ben], ben));
    assert!(english(&changes(&summary)).contains("Ben is renamed Ben (2)."));
}

#[test]
fn a_tournament_won_on_both_devices_is_announced() {
    let summary = Summary { results: 1, won_twice: 1, has_facts: true, ..Summary::default() };
    assert!(english(&changes(&summary)).contains("finished on both devices, so it counts twice"));
}
