use bee_and_sunflower::{
    game::{Change, Settings},
    rules::{BySeat, Rules, Seat, Square},
    save::Session,
    tournament::{Level, Opponent, Phase, ROUNDS_TO_WIN},
};
use proptest::{collection::vec, prelude::*, sample::Index};

use crate::{
    frozen,
    support::{Device, Play, record, seeded, seen, standings},
};

const NAMES: [&str; 7] = ["Ada", "ADA", "Ben", " ", "Player 2", "<b>\"\\'🐝", "Easy computer"];

/// Does anything at all, weighted so that tournaments do get finished. Returns whether it was allowed.
fn step(session: &mut Session, kind: u8, number: u8) -> bool {
    let (game, at) = (session.game().clone(), usize::from(number));
    let (seat, name) = (Seat::ALL[at % 2], |at: usize| NAMES[at % NAMES.len()].to_owned());
    let person = |at: usize| game.people()[at % game.people().len()];
    let legal: Vec<Square> = game.tournament().round().legal().collect();
    let any = Square::try_from(number % 100).unwrap_or(Square::try_from(5).unwrap());
    let square = legal.get(at % legal.len().max(1)).copied().unwrap_or(any);
    let change = match kind {
        0 => Change::Play(any),
        1 => Change::Undo,
        2 => Change::Tiebreak,
        3 => {
            let mut plan = game.plan();
            plan.opponent = Level::ALL.get(at % 11).map_or(Opponent::Human, |&each| Opponent::Computer(each));
            (plan.rules, plan.side) = (Rules::ALL[at % 3], seat);
            plan.names = BySeat([at, at / 7].map(|at| (at % 5 > 1).then(|| name(at))));
            Change::Start(plan)
        }
        4 => Change::SeatSomeoneElse(game.person_at(seat), name(at)),
        5 => Change::Rename(person(at), name(at / 3)),
        6 if number < 60 => {
            session.clear_record();
            return true;
        }
        6 if number < 160 => {
            return game.results().first().is_some_and(|each| session.remove_result(each).is_ok());
        }
        6 => {
            let mut settings = Settings::default();
            (settings.letters, settings.helper) = (at % 3 == 0, Some(seat));
            Change::Configure(settings)
        }
        7 if number < 90 => return session.start_cup(Rules::Classic, "Ada, Ben, Cy").is_ok(),
        7 => return session.walkover(game.person_at(seat)).is_ok(),
        8 => return session.join(person(at), person(at / 5)).is_ok(),
        9 => Change::BringBack,
        10..14 => Change::NewTournament,
        14..18 => Change::Reply(game.revision(), square),
        18..32 => Change::Resign(seat),
        32..48 => Change::NextRound(game.revision()),
        _ => Change::Play(square),
    };
    session.apply(change).is_ok()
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
            let before = session.game().clone();
            let allowed = step(&mut session, kind, number);
            let (game, score) = (session.game(), session.game().tournament().score());
            prop_assert!(allowed || *game == before);
            let crowned = [&before, game].map(|game| matches!(game.tournament().phase(), Phase::Champion(_)));
            prop_assert_eq!(score.0.iter().filter(|&&rounds| rounds >= ROUNDS_TO_WIN).count(), usize::from(crowned[1]));
            prop_assert_ne!(game.person_at(Seat::Bee), game.person_at(Seat::Sunflower));
            if ![6, 9].contains(&kind) {
                prop_assert_eq!(game.result_count(), before.result_count() + usize::from(crowned == [false, true]));
            }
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
                prop_assert_eq!((other.damaged(), other.game().regret()), (0, session.game().regret()));
                prop_assert_eq!(seen(other.game()), seen(session.game()));
            }
        }
        let mut elsewhere = Device::default().open();
        elsewhere.merge(&session.backup(), |_| false);
        prop_assert_eq!(seen(elsewhere.game()), seen(session.game()));
    }

    #[test]
    fn whatever_makes_an_offer_can_be_brought_back_exactly(steps in steps()) {
        let device = Device::default();
        let mut session = device.open();
        for (kind, number) in steps {
            let before = seen(session.game());
            device.log.take();
            let offered = step(&mut session, kind, number) && session.game().regret().is_some();
            if offered && device.log.take().iter().any(|key| key.ends_with(":regret")) {
                let mut copy = frozen::device(&serde_json::to_string(&device.snapshot()).unwrap()).open();
                copy.apply(Change::BringBack).unwrap();
                prop_assert_eq!((seen(copy.game()), copy.game().regret()), (before, None));
            }
        }
    }

    #[test]
    fn histories_merge_to_one_record_in_any_order_and_any_number_of_times(
        common in steps(),
        apart in vec((0..2usize, steps()), 0..4),
        orders in vec(vec(0..4usize, 0..6), 2),
    ) {
        let run = |session: &mut Session, steps: Vec<(u8, u8)>| steps.into_iter().for_each(|(kind, number)| _ = step(session, kind, number));
        let mut devices = [(); 2].map(|()| Device::default().open());
        run(&mut devices[0], common);
        let early = devices[0].backup();
        devices[1].merge(&early, |_| true);
        let middle = devices[1].backup();
        apart.into_iter().for_each(|(device, steps)| run(&mut devices[device], steps));
        let files = [devices[0].backup(), devices[1].backup(), early, middle];

        let records = [[0, 1, 2, 3], [3, 2, 1, 0]].iter().zip(orders).map(|(all, some)| {
            let device = Device::default();
            for &file in some.iter().chain(all) {
                device.open().merge(&files[file], |_| false);
            }
            record(device.open().game())
        });
        let records = Vec::from_iter(records);
        prop_assert_eq!(&records[0], &records[1]);

        devices[0].merge(&files[1], |_| false);
        devices[1].merge(&files[0], |_| false);
        prop_assert_eq!(standings(devices[0].game()), standings(devices[1].game()));
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_damaged_entry_costs_at_most_itself(version in 0..2usize, entry: Index, edits in edits(), junk in proptest::option::weighted(0.1, ".*")) {
        let device = frozen::device([frozen::STORE_V1, frozen::STORE_V2][version]);
        let results = device.open().game().result_count();
        let (key, text) = entry.get(&Vec::from_iter(device.snapshot())).clone();
        let text = junk.unwrap_or_else(|| mutated(&text, &edits));
        device.put(&key, &text);
        let mut session = device.open();
        prop_assert!(session.game().result_count() + 1 >= results && session.damaged() <= 1);
        prop_assert!(device.snapshot().values().any(|kept| *kept == text));
        _ = session.apply(Change::Undo);
        prop_assert_eq!(device.open().damaged(), 0);
    }

    #[test]
    fn a_mutated_backup_is_stored_soundly_or_not_at_all(version in 0..2usize, edits in edits()) {
        let device = Device::default();
        let (mut session, file) = (device.open(), mutated([frozen::BACKUP_V1, frozen::BACKUP_V2][version], &edits));
        match session.read_backup(file.as_bytes()) {
            Ok(backup) => {
                session.restore_backup(&backup, |_| true).unwrap();
                prop_assert_eq!((session.damaged(), device.open().damaged()), (0, 0));
            }
            Err(_) => prop_assert!(device.snapshot().is_empty()),
        }
    }
}
