//! What each format version wrote. The samples are never edited: a new version adds its own.

use std::collections::BTreeMap;

use bee_and_sunflower::{Level, Rules, Seat, Session, Setup};

use crate::support::{Device, Play, square};

pub const STORE_V1: &str = include_str!("../samples/v1/store.json");
pub const BACKUP_V1: &str = include_str!("../samples/v1/backup.json");

pub fn device(sample: &str) -> Device {
    let device = Device::default();
    device.entries.replace(serde_json::from_str::<BTreeMap<String, String>>(sample).unwrap());
    device
}

fn assert_whole(session: &Session) {
    let game = session.game();
    assert_eq!((session.trouble(), session.damaged()), (None, 0));
    assert_eq!((session.names(), session.wins()), (["Zoë", "Ben"], [1, 1]));
    let results =
        game.results().into_iter().map(|result| (game.name_in(result, result.champion()), result.rules));
    let champions = [("Expert computer", Rules::Ultimate), ("Ben", Rules::Classic), ("Zoë", Rules::Classic)];
    assert_eq!(Vec::from_iter(results), champions);
    assert!(game.results().iter().all(|result| result.at / 1000 == 1_790_000_000));

    let (tournament, settings) = (game.tournament(), game.settings());
    assert_eq!((tournament.rounds().count(), tournament.score().0), (4, [0, 1]));
    assert_eq!(
        (tournament.round().rules(), tournament.round().moves()),
        (Rules::Vanishing, &[5, 1].map(square)[..])
    );
    assert_eq!(game.next_setup(), Setup { rules: Rules::Ultimate, computer: Some(Level::Medium) });
    assert_eq!((settings.auto_clear, settings.letters, settings.helper), (false, true, Some(Seat::Bee)));
}

#[test]
fn a_version_1_store_opens_whole() {
    assert_whole(&device(STORE_V1).open());
}

#[test]
fn a_version_1_backup_restores_whole() {
    let device = Device::default();
    device.open().restore(BACKUP_V1).unwrap();
    assert_whole(&device.open());
}
