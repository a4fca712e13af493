use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use model::{
    changes::{
        Action, Amendment,
        restore::{Choices, Summary, preview, restore},
    },
    people::DisplayName,
    save::{Backup, SaveError, Session, Store},
};
use rules::Seat;

use super::{
    changes,
    restoring::{BackupEffect, BackupIntent, BackupReport, Restoring},
};
use crate::{
    reducer::Reducer,
    table::{Intent, Notice},
    tests::{
        markup::Markup,
        tab::{Counter, Tab, after, crown, english},
    },
};

#[test]
fn an_unticked_namesake_stays_so_when_the_record_changes() {
    let (mut session, mut restoring) = (after(&[["Ben", "Cy"]]), Restoring::default());
    let backup =
        Rc::new(Backup::read(include_bytes!("../../../tests/samples/v2/backup.json"), &session).unwrap());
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
    assert!(english(&changes::preview(&summary, &session.data().record)).contains("Ben is renamed Ben (2)."));
}

#[test]
fn each_kind_of_change_has_a_line_of_its_own() {
    let session = after(&[["Ada", "Ben"]]);
    let game = || vec![(*session.data().game).clone()];
    let [ann, annie] = ["Ann", "Annie"].map(|name| DisplayName::Name(name.into()));
    let unseen = || Summary { has_facts: true, ..Summary::default() };
    for (summary, words) in [
        (Summary::default(), "Nothing changes"),
        (unseen(), "Only details are added"),
        (Summary { results: 2, ..unseen() }, "2 results are added"),
        (Summary { won_twice: 1, ..unseen() }, "finished on both devices, so it counts twice"),
        (Summary { corrected: 1, ..unseen() }, "1 result here gets another winner"),
        (Summary { taken_back: 1, ..unseen() }, "1 result here was taken back"),
        (Summary { results_hidden: 1, ..unseen() }, "1 result here is removed"),
        (Summary { results_back: 2, ..unseen() }, "2 results that were removed or cleared here come back"),
        (Summary { ended: game(), ..unseen() }, "“Ada and Ben” is ended"),
        (Summary { games_back: game(), ..unseen() }, "“Ada and Ben” was ended here, and comes back"),
        (Summary { removed: 1, ..unseen() }, "added as removed"),
        (Summary { trophies: 1, ..unseen() }, "1 trophy is added"),
        (Summary { puzzles: 1, ..unseen() }, "1 solved puzzle is added"),
        (Summary { games: 1, ..unseen() }, "1 game under way is added"),
        (Summary { finished_events: 1, ..unseen() }, "1 finished cup or league is added"),
        (Summary { advanced: game(), ..unseen() }, "“Ada and Ben” goes on"),
        (Summary { parted: game(), ..unseen() }, "“Ada and Ben” went different ways"),
        (Summary { renames: vec![(ann.clone(), annie)], ..unseen() }, "Ann is renamed Annie"),
        (Summary { helpers: vec![(ann.clone(), true)], ..unseen() }, "Ann will be warned"),
        (Summary { helpers: vec![(ann, false)], ..unseen() }, "Ann will no longer be warned"),
        (Summary { joins: 1, ..unseen() }, "joined to another"),
        (Summary { separations: 1, ..unseen() }, "a separate person again"),
        (Summary { settings: true, ..unseen() }, "settings are used"),
        (Summary { takes_board: true, ..unseen() }, "takes the empty board"),
    ] {
        let lines = changes::preview(&summary, &session.data().record);
        assert!(lines.len() == 1 && english(&lines).contains(words), "{}", english(&lines));
    }
}

fn backup_of(session: &Session) -> Rc<Backup> {
    Rc::new(Backup::read(Backup::write(session).as_bytes(), session).unwrap())
}

#[test]
fn one_tick_keeps_a_cleared_record_cleared() {
    let (mut session, mut restoring) = (after(&[["Ada", "Ben"]]), Restoring::default());
    let backup = backup_of(&session);
    session.apply(Amendment::ClearRecord).unwrap();
    let summary = preview(&session, &backup, &Choices::default());
    assert_eq!(summary.results_back, 1);
    restoring.reduce(BackupIntent::Previewed(backup.clone(), summary));
    let Some(BackupEffect::Preview(_, choices)) = restoring.reduce(BackupIntent::ToggleKeepAsHere).pop()
    else {
        panic!()
    };
    assert_eq!(preview(&session, &backup, &choices).results_back, 0);
}

/// A store that, once it is full, takes no write that needs more room.
#[derive(Clone, Default)]
struct Cramped {
    entries: Rc<RefCell<BTreeMap<String, String>>>,
    is_full: Rc<Cell<bool>>,
}

impl Store for Cramped {
    fn keys(&self) -> Vec<String> {
        self.entries.keys()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.entries.get(key)
    }

    fn set(&self, key: &str, text: &str) -> bool {
        let fits = !self.is_full.get() || self.get(key).is_some_and(|old| text.len() <= old.len());
        fits && self.entries.set(key, text)
    }

    fn remove(&self, key: &str) {
        self.entries.remove(key);
    }
}

#[test]
fn the_notice_of_a_full_store_leads_to_making_room() {
    let store = Cramped::default();
    let mut session = Session::load(Box::<Counter>::default(), Some(Box::new(store.clone())));
    for _ in 0..4 {
        crown(&mut session, Seat::Bee);
        session.apply(Action::NewTournament).unwrap();
    }
    store.is_full.set(true);
    let mut tab = Tab::on(session);
    tab.play("5");
    assert!(Markup::of(&tab, "en").text(".notice").contains("Make room"));
    tab.send(Intent::Accept(Notice::NotSaving(SaveError::Full)));
    assert!(Markup::of(&tab, "en").text("dialog .make-room").contains("the moves of the 2 oldest results"));
}

#[test]
fn a_backup_that_does_not_fit_waits_while_room_is_made() {
    let store = Cramped { is_full: Rc::new(true.into()), ..Cramped::default() };
    let mut session = Session::load(Box::<Counter>::default(), Some(Box::new(store)));
    let (backup, mut restoring) = (backup_of(&after(&[["Ada", "Ben"]])), Restoring::default());
    restoring.reduce(BackupIntent::Previewed(backup.clone(), Summary::default()));
    restoring.reduce(BackupIntent::Restored(restore(&mut session, &backup, &Choices::default())));
    assert_eq!(restoring.report, Some(BackupReport::NoRoom));
    restoring.reduce(BackupIntent::Report(BackupReport::MadeRoom(1)));
    assert!(matches!(restoring.reduce(BackupIntent::Confirm)[..], [BackupEffect::Restore(..)]));
}
