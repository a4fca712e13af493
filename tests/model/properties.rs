use std::collections::BTreeSet;

use model::{
    changes::{Action, Amendment, Setup, restore::Restore},
    games::Controller,
    save::{Session, Settings},
    tournament::ROUNDS_TO_WIN,
};
use proptest::{collection::vec, prelude::*, sample::Index};
use rules::{BySeat, Level, Rules, Seat, Square};

use crate::{
    browser::{Device, Play, record, seen, text},
    migration,
    support::seeded,
};

const NAMES: [&str; 7] = ["Ada", "ADA", "Ben", " ", "Player 2", "<b>\"\\'🐝", "Easy computer"];

/// Does anything at all, weighted so that tournaments do get finished. Returns whether it was allowed.
fn step(session: &mut Session, kind: u8, number: u8) -> bool {
    let (data, at) = (session.data().clone(), usize::from(number));
    let (seat, name) = (Seat::ALL[at % 2], |at: usize| NAMES[at % NAMES.len()].to_owned());
    let person = |at: usize| data.people()[at % data.people().len()];
    let game = data.game_ids().get(at % data.game_ids().len().max(1)).copied().unwrap_or(data.game.id);
    let legal: Vec<Square> = data.game.tournament.round().legal().collect();
    let any = Square::try_from(number % 100).unwrap_or(Square::try_from(5).unwrap());
    let square = legal.get(at % legal.len().max(1)).copied().unwrap_or(any);
    let action = match kind {
        0 => Action::Play(any),
        1 => Action::Undo,
        2 => Action::Tiebreak,
        3 => Action::Start(Setup {
            rules: Rules::ALL[at % 3],
            opponent: Level::ALL.get(at % 11).map_or(Controller::Here, |&level| Controller::Computer(level)),
            side: seat,
            names: BySeat([at, at / 7].map(|at| (at % 5 > 1).then(|| name(at)))),
            renames: BySeat([at % 13 == 0; 2]),
        }),
        4 => Action::SeatSomeoneElse(person(at), name(at)),
        5 => Action::Rename(person(at), name(at / 3)),
        6 if number < 60 => return session.apply(Amendment::ClearRecord).is_ok(),
        6 if number < 90 => return session.apply(Amendment::ClearForGood).is_ok(),
        6 if number < 160 => {
            return data
                .record
                .results()
                .next()
                .is_some_and(|each| session.apply(Amendment::RemoveResult(each.id)).is_ok());
        }
        6 => Action::Configure(Settings { letters: at % 3 == 0, ..Settings::default() }),
        7 if number < 90 => Action::EndGame(game),
        7 => Action::Resume(game),
        8 => return session.apply(Amendment::Merge(person(at), person(at / 5))).is_ok(),
        9 => data
            .record
            .removals()
            .get(at % 3)
            .map_or(Action::TakeBackResignation(data.game.revision), |each| Action::BringBack(each.id)),
        10..14 => Action::NewTournament,
        14..18 => Action::Reply(data.game.revision, square),
        18..32 => Action::Resign(seat),
        32..48 => Action::NextRound(data.game.revision),
        _ => Action::Play(square),
    };
    session.apply(action).is_ok()
}

fn steps() -> impl Strategy<Value = Vec<(u8, u8)>> {
    vec((0..56u8, any::<u8>()), 0..200)
}

/// A text with some stretches replaced by pieces of JSON, or by anything.
fn mutated(text: &str, edits: &[(Index, usize, String)]) -> String {
    let mut characters: Vec<char> = text.chars().collect();
    for (at, length, piece) in edits {
        let start = at.index(characters.len() + 1);
        characters.splice(start..characters.len().min(start + length), piece.chars());
    }
    characters.into_iter().collect()
}

fn edits() -> impl Strategy<Value = Vec<(Index, usize, String)>> {
    let piece = r#"[0-9]{0,2}|[0-9]{19,21}|[\[\]{}",:\\-]|null|\\u[d0][8c0]00|\PC{0,4}"#;
    vec((any::<Index>(), 0..3usize, piece), 1..3)
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_changes_keep_the_tournament_sound(steps in steps()) {
        let mut session = Device::default().open();
        for (kind, number) in steps {
            let before = seen(&session);
            prop_assert!(step(&mut session, kind, number) || seen(&session) == before);
            let (data, tournament) = (session.data(), &session.game().tournament);
            let winners = tournament.score().0.iter().filter(|&&rounds| rounds >= ROUNDS_TO_WIN).count();
            prop_assert_eq!(winners, usize::from(tournament.is_won()));
            prop_assert_ne!(data.name(Seat::Bee), data.name(Seat::Sunflower));
        }
    }

    #[test]
    fn what_is_saved_loads_the_same_after_every_change(steps in steps()) {
        let device = Device::default();
        let (mut session, mut listener) = (device.open(), device.open());
        for (kind, number) in steps {
            step(&mut session, kind, number);
            listener.sync(&device.log.take());
            for other in [&device.open(), &listener] {
                prop_assert_eq!((other.damaged(), other.data().record.removals()), (0, session.data().record.removals()));
                prop_assert_eq!(seen(other), seen(&session));
            }
        }
        let mut elsewhere = Device::default().open();
        elsewhere.restore(&session.backup(), false);
        prop_assert_eq!(seen(&elsewhere), seen(&session));
    }

    #[test]
    fn two_histories_restore_to_every_result_once_under_names_that_differ(
        common in steps(),
        apart in vec((0..2usize, steps()), 0..4),
        same: bool,
    ) {
        let run = |session: &mut Session, steps: Vec<(u8, u8)>| steps.into_iter().for_each(|(kind, number)| _ = step(session, kind, number));
        let mut devices = [(); 2].map(|()| Device::default().open());
        run(&mut devices[0], common);
        devices[1].restore(&devices[0].backup(), true);
        apart.into_iter().for_each(|(device, steps)| run(&mut devices[device], steps));
        let times = |session: &Session| BTreeSet::from_iter(session.data().record.results().map(|result| result.at));
        let (both, file) = (&times(&devices[0]) | &times(&devices[1]), devices[1].backup());

        let home = &mut devices[0];
        home.restore(&file, same);
        prop_assert_eq!((home.data().record.results().count(), times(home)), (both.len(), both));
        let record_once = record(home);
        let rows = home.data().record.standings();
        let names = BTreeSet::from_iter(rows.iter().map(|&(player, _)| text(home, player).to_lowercase()));
        prop_assert_eq!(names.len(), rows.len());
        prop_assert!(home.data().record.results().map(|result| home.data().record.players(result).0).all(|[one, other]| one != other));
        home.restore(&file, same);
        prop_assert_eq!(record(home), record_once);
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_damaged_entry_costs_at_most_itself(version in 0..3usize, entry: Index, edits in edits(), junk in proptest::option::weighted(0.1, ".*")) {
        let sample = [migration::STORE_V1, migration::STORE_V2, migration::STORE_V2][version];
        let (device, results) = (Device::holding(sample), Device::holding(sample).open().data().record.results().count());
        if version == 2 {
            device.open();
        }
        let (key, text) = entry.get(&Vec::from_iter(device.snapshot())).clone();
        let text = junk.unwrap_or_else(|| mutated(&text, &edits));
        device.put(&key, &text);
        let mut session = device.open();
        if session.error().is_none() {
            prop_assert!(session.data().record.results().count() + 1 >= results && session.damaged() <= 1);
        }
        prop_assert!(session.damaged() == 0 || device.snapshot().values().any(|kept| *kept == text));
        _ = session.apply(Action::Undo);
        prop_assert_eq!(device.open().damaged(), 0);
    }

    #[test]
    fn a_mutated_backup_is_stored_soundly_or_not_at_all(version in 0..3usize, edits in edits()) {
        let today = Device::holding(migration::STORE_V2).open().backup();
        let device = Device::default();
        let (mut session, file) = (device.open(), mutated([migration::BACKUP_V1, migration::BACKUP_V2, &today][version], &edits));
        match session.read_backup(file.as_bytes()) {
            Ok(backup) => {
                session.apply_whole(Restore { backup: &backup, apart: &[] }).unwrap();
                prop_assert_eq!((session.damaged(), device.open().damaged()), (0, 0));
            }
            Err(_) => prop_assert!(device.snapshot().is_empty()),
        }
    }
}
