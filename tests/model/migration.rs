//! What each format version wrote. The samples are never edited: a new version adds its own.

use std::collections::BTreeMap;

use bee_and_sunflower::{
    Setup,
    game::{Change, Language, Regret},
    rules::{Rules, Seat},
    save::Session,
    tournament::Level,
};

use crate::support::{Device, Play, square, standings};

pub const STORE_V1: &str = include_str!("../samples/v1/store.json");
pub const BACKUP_V1: &str = include_str!("../samples/v1/backup.json");
pub const STORE_V2: &str = include_str!("../samples/v2/store.json");
pub const BACKUP_V2: &str = include_str!("../samples/v2/backup.json");

pub fn device(sample: &str) -> Device {
    let device = Device::default();
    device.entries.replace(serde_json::from_str::<BTreeMap<String, String>>(sample).unwrap());
    device
}

fn assert_v1_whole(session: &Session) {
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
    assert_v1_whole(&device(STORE_V1).open());
}

#[test]
fn a_version_1_backup_restores_whole() {
    let device = Device::default();
    device.open().merge(BACKUP_V1, |_| true);
    assert_v1_whole(&device.open());
}

fn assert_v2_whole(session: &Session) {
    let game = session.game();
    assert_eq!((session.trouble(), session.damaged()), (None, 0));
    assert_eq!(standings(game), STANDINGS_V2);
    assert_eq!((game.in_cup(), game.bracket().len(), game.tournament().score().0), (true, 7, [0, 1]));
    assert_eq!(game.bracket().iter().filter(|each| each.verdict.is_some()).count(), 1);
    assert_eq!((game.plan().rules, game.puzzle_streak(20_001)), (Rules::Vanishing, 2));
    let settings = game.settings();
    assert_eq!((settings.sound, settings.numbers, settings.guided), (true, true, true));
    assert_eq!(settings.language, Language::new("es"));
}

const STANDINGS_V2: [&str; 4] = ["Ben 2 0 0 0", "Computer(Clever) 1 1 0 1", "Cy 2 0 0 0", "Zoë 3 3 1 3"];

#[test]
fn a_version_2_store_opens_whole() {
    let mut session = device(STORE_V2).open();
    assert_v2_whole(&session);
    assert_eq!(session.game().regret(), Some(Regret::Resignation));
    session.apply(Change::BringBack).unwrap();
    assert_eq!(session.game().tournament().round().legal().count(), 7);
}

#[test]
fn a_version_2_backup_restores_whole() {
    let device = Device::default();
    device.open().merge(BACKUP_V2, |_| true);
    assert_v2_whole(&device.open());
}
