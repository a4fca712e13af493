//! Events that were stored in earlier formats.

use model::{
    changes::{Action, event::EventStep},
    event::{EventAct, EventKind, Slot, Tiebreak},
    people::Player,
    save::Session,
};
use rules::Seat::{Bee, Sunflower};
use serde_json::{Value, json};

use crate::{
    browser::{Device, Play, text},
    helpers::{Run, at},
};

const STORE: &str = include_str!("../samples/v2/store.json");
const BACKUP: &str = include_str!("../samples/v2/backup.json");
const TABLE: &str = "bee-and-sunflower:2:table";

/// Each match as its two slots, with a star for the winner.
fn bracket(session: &Session) -> String {
    let event = session.event();
    let matches = event.pairings().into_iter().map(|pairing| {
        let slot = |seat| match pairing.slots[seat] {
            Slot::Taken(entrant) => {
                let star = if pairing.winning_seat() == Some(seat) { "*" } else { "" };
                text(session, Player::Person(event.person(entrant))) + star
            }
            Slot::Open => "?".into(),
            Slot::Bye => "-".into(),
        };
        format!("{} {}", slot(Bee), slot(Sunflower))
    });
    Vec::from_iter(matches).join(", ")
}

/// The sample's store, with its table edited.
fn device_with(edit: impl FnOnce(&mut Value)) -> Device {
    let device = Device::holding(STORE);
    let mut table = serde_json::from_str(&device.snapshot()[TABLE]).unwrap();
    edit(&mut table);
    device.put(TABLE, &table.to_string());
    device
}

#[test]
fn a_cup_under_way_keeps_its_bracket_and_its_board_from_a_store_or_a_backup() {
    let mut restored = Device::default().open();
    restored.restore(BACKUP, true);
    for mut session in [Device::holding(STORE).open(), restored] {
        assert_eq!(bracket(&session), "Di* -, Cy* -, Ben* -, Zoë Eli*, Di Cy, Ben Eli, ? ?");
        assert_eq!(
            (session.names(), session.game().tournament.score().0),
            (["Di".into(), "Cy".into()], [0, 1])
        );
        assert_eq!(session.restore(BACKUP, true).games, 0);
        session.crown(Sunflower);
        session.step(EventStep::NextMatch);
        assert_eq!(session.names(), ["Ben", "Eli"]);
    }
}

#[test]
fn a_finished_cup_keeps_its_winner_and_its_one_trophy() {
    let device = device_with(|table| {
        table["cup"]["verdicts"] = json!([["bee", 1], ["bee", 0], ["sunflower", 2], ["sunflower", null]]);
        table["cup"]["award"] = json!(["0bebfa5b1c72c8a4", 1_790_000_000_023_u64]);
        table["rounds"] = json!([{ "rules": "classic", "moves": [], "resigned": null }]);
    });
    let mut session = device.open();
    assert_eq!(bracket(&session), "Di* -, Cy* -, Ben* -, Zoë* Eli, Di* Cy, Ben Zoë*, Di Zoë*");
    assert_eq!(session.event().person(session.event().winners()[0]), session.who("Zoë"));
    assert_eq!(session.data().record.trophies().count(), 1);

    session.step(EventStep::Act(EventAct::TakeBack(at(2, 0))));
    assert_eq!(session.data().record.trophies().count(), 0);
    assert!(!session.event().can_take_back(at(1, 0)), "its result could not be found in the record");
}

#[test]
fn a_cup_with_more_verdicts_than_matches_is_set_aside_as_damaged() {
    let session = device_with(|table| table["cup"]["verdicts"] = json!(vec![("bee", 0); 5])).open();
    assert_eq!((session.damaged(), session.is_in_event()), (1, false));
}

#[test]
fn a_league_that_ended_in_format_3_keeps_its_tiebreak_until_it_is_played_on() {
    let mut session = Device::holding(include_str!("../samples/v3/school.json")).open();
    let league = session.data().events().find(|copy| copy.event.kind() == EventKind::League).unwrap().clone();
    assert_eq!(league.event.tiebreak(), Some(Tiebreak::OpponentsPlayed));
    assert_eq!(Vec::from_iter(league.event.standings().iter().map(|each| each.tiebreak)), [2, 3, 3, 4, 5]);

    session.apply(Action::Resume(league.id)).unwrap();
    session.step(EventStep::Act(EventAct::Reopen));
    assert_eq!(session.event().tiebreak(), Some(Tiebreak::HeadToHead));
}
