use model::{
    changes::{
        Action,
        restore::{self, Choices},
    },
    save::Backup,
};
use proptest::{collection::vec, prelude::*, sample::Index};
use rules::Seat;

use crate::{
    acts::any_act,
    browser::{Device, Play, seen},
    migration,
    support::seeded,
};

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

#[test]
fn any_acts_keep_the_tournament_sound_and_a_refused_one_changes_nothing() {
    for seed in 0..40 {
        let (mut rng, mut session) = (fastrand::Rng::with_seed(seed), Device::default().open());
        for _ in 0..150 {
            let (before, act) = (seen(&session), any_act(&session, &mut rng));
            assert!(act.take(&mut session) || seen(&session) == before, "seed {seed}: {act:?}");
            let (data, tournament) = (session.data(), &session.game().tournament);
            let winners = tournament.score().0.iter().filter(|&&rounds| rounds >= tournament.goal()).count();
            assert_eq!(winners, usize::from(tournament.is_won()));
            // A friend is told apart at the protocol's next step.
            let is_with_friend = matches!(data.game.mode, model::games::Mode::Friend(_));
            assert!(
                is_with_friend || data.name(Seat::Bee) != data.name(Seat::Sunflower),
                "seed {seed}: {act:?}"
            );
        }
    }
}

#[test]
fn what_is_saved_loads_the_same_after_every_act() {
    for seed in 0..30 {
        let (mut rng, device) = (fastrand::Rng::with_seed(seed), Device::default());
        let (mut session, mut listener) = (device.open(), device.open());
        session.play("5");
        for _ in 0..100 {
            let act = any_act(&session, &mut rng);
            act.take(&mut session);
            listener.sync(&device.log.take());
            for other in [&device.open(), &listener] {
                assert_eq!(
                    (other.damaged(), other.data().record.removals()),
                    (0, session.data().record.removals())
                );
                assert_eq!(seen(other), seen(&session), "seed {seed}: {act:?}");
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_damaged_entry_costs_at_most_itself(version in 0..4usize, entry: Index, edits in edits(), junk in proptest::option::weighted(0.1, ".*")) {
        let sample = [migration::STORE_V1, migration::STORE_V2, migration::STORE_V3, migration::STORE_V3][version];
        let (device, results) = (Device::holding(sample), Device::holding(sample).open().data().record.results().count());
        if version == 3 {
            device.open();
        }
        let (key, text) = entry.get(&Vec::from_iter(device.snapshot())).clone();
        let text = junk.unwrap_or_else(|| mutated(&text, &edits));
        device.put(&key, &text);
        let mut session = device.open();
        if session.error().is_none() {
            // Format 3 had two keys for an event.
            prop_assert!(session.data().record.results().count() + 1 >= results && session.damaged() <= 2);
        }
        session.apply(Action::SetHelper(session.data().people()[0], true)).unwrap();
        let is_kept = |line| !device.keys_with(line).is_empty();
        prop_assert!(session.damaged() == 0 || text.split('\n').all(is_kept));
        prop_assert_eq!(device.open().damaged(), 0);
    }

    #[test]
    fn a_mutated_backup_is_stored_soundly_or_not_at_all(version in 0..4usize, edits in edits()) {
        let device = Device::default();
        let (mut session, file) = (device.open(), mutated([migration::BACKUP_V1, migration::BACKUP_V2, migration::BACKUP_V3, migration::BACKUP_V4][version], &edits));
        match Backup::read(file.as_bytes(), &session) {
            Ok(backup) => {
                restore::restore(&mut session, &backup, &Choices::default()).unwrap();
                prop_assert_eq!((session.damaged(), device.open().damaged()), (0, 0));
            }
            Err(_) => prop_assert!(device.snapshot().is_empty()),
        }
    }
}
