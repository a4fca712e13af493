//! Several tabs on one store, hearing of each other late or never.

use std::collections::HashSet;

use model::{
    changes::{Action, Amendment},
    id::Id,
    save::Session,
    tournament::Phase,
};
use proptest::{collection::vec, prelude::*};
use rules::Seat;

use crate::{
    browser::{Device, Play, seen},
    support::{any_of, seeded},
};

struct OpenTab {
    session: Session,
    /// How much of the device's log it has heard.
    heard: usize,
}

impl OpenTab {
    fn open(device: &Device) -> Self {
        Self { session: device.open(), heard: device.log.borrow().len() }
    }

    fn hear(&mut self, device: &Device) {
        let keys = device.log.borrow()[self.heard..].to_vec();
        self.heard += keys.len();
        self.session.sync(&keys);
    }

    /// What a player or a timer would do, going by this tab's possibly stale view.
    fn go_on(&mut self, choice: u8) {
        let game = self.session.game();
        _ = self.session.apply(match game.tournament.phase() {
            Phase::Playing(_) if choice == 0 => {
                Action::Play(any_of(game.tournament.round().legal()).unwrap())
            }
            Phase::Playing(_) => Action::Resign(Seat::ALL[usize::from(choice % 2)]),
            Phase::RoundOver(_) => Action::NextRound(game.revision),
            Phase::Champion(_) => Action::NewTournament,
        });
    }
}

/// The id of the game on the board, if it has a champion.
fn stored_champion(device: &Device) -> Option<Id> {
    let session = device.open();
    session.game().tournament.is_won().then_some(session.game().id)
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn each_tournament_counts_once_in_any_interleaving(steps in vec((0..3usize, 0..10u8, 0..3u8), 0..150)) {
        let device = Device::default();
        device.open().play("5");
        let mut tabs = [(); 3].map(|()| OpenTab::open(&device));
        let mut finished = HashSet::new();
        for (tab, kind, choice) in steps {
            match kind {
                0 => tabs[tab].hear(&device),
                1 => tabs[tab] = OpenTab::open(&device),
                2 => {
                    // The page dies after this many writes.
                    device.dies_after.set(Some(choice.into()));
                    tabs[tab].go_on(1);
                    device.dies_after.set(None);
                    tabs[tab] = OpenTab::open(&device);
                }
                _ => tabs[tab].go_on(choice),
            }
            finished.extend(stored_champion(&device));
        }
        let fresh = device.open();
        prop_assert_eq!(fresh.wins().iter().sum::<u32>() as usize, finished.len());
        for tab in &mut tabs {
            tab.hear(&device);
            prop_assert_eq!(seen(&tab.session), seen(&fresh));
        }
    }
}

#[test]
fn a_winning_move_and_its_result_are_one_write() {
    let device = Device::default();
    let [mut dying, mut other] = [device.open(), device.open()];
    for _ in 0..2 {
        dying.apply(Action::Resign(Seat::Sunflower)).unwrap();
        dying.next_round();
    }
    device.dies_after.set(Some(1));
    dying.apply(Action::Resign(Seat::Sunflower)).unwrap();
    device.dies_after.set(None);
    assert_eq!(device.open().wins(), [1, 0]);

    other.sync(&device.log.take());
    other.apply(Action::NewTournament).unwrap();
    assert_eq!(device.open().wins(), [1, 0]);
}

#[test]
fn a_tab_that_has_not_heard_does_not_bring_a_cleared_record_back() {
    let device = Device::default();
    let mut first = device.open();
    first.crown(Seat::Bee);
    let mut second = device.open();
    first.apply(Amendment::ClearRecord).unwrap();
    second.crown(Seat::Sunflower);
    assert_eq!(device.open().wins(), [0, 1]);
}

#[test]
fn tournaments_won_in_two_tabs_while_the_store_is_full_both_count() {
    let device = Device::default();
    device.open().play("5");
    let mut tabs = [(); 2].map(|()| OpenTab::open(&device));
    device.writes_left.set(Some(0));
    tabs[0].session.crown(Seat::Bee);
    tabs[1].session.crown(Seat::Sunflower);
    device.writes_left.set(None);
    for tab in [0, 1, 0] {
        tabs[tab].hear(&device);
    }
    assert_eq!([tabs[0].session.wins(), tabs[1].session.wins(), device.open().wins()], [[1, 1]; 3]);
}
