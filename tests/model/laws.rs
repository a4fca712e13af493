//! The five laws of `docs/storage.md`, over three devices with wrong clocks and every kind of act.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use model::{
    changes::{
        Action, Amendment,
        event::{EventStep, RunEvent},
        restore::{self, Choices},
    },
    data::AppData,
    event::{EventAct, Verdict},
    games::Mode,
    id::Id,
    people::Player,
    save::{Session, Store},
};
use rules::Seat;

use crate::{
    acts::{AnyAct, any_act},
    browser::{CLOCK_OFFSET, Device, Play, board, record, seen, text},
};

const SEEDS: u64 = 24;
const YEAR: i64 = 365 * 86_400_000;

/// Faults that this game once had. The tests can act them out, to show that the laws notice.
#[derive(Clone, Copy, Debug, PartialEq)]
enum PlantedFault {
    StartDeletesAFinishedEvent,
    WrongClockErasesRemovals,
    BackupLeavesOutRemovals,
}

thread_local!(static FAULT: std::cell::Cell<Option<PlantedFault>> = const { std::cell::Cell::new(None) });

fn plant_after(act: &AnyAct, device: &Device, session: &mut Session) {
    match (FAULT.get(), session.data().finished_events().first()) {
        (Some(PlantedFault::StartDeletesAFinishedEvent), Some(copy))
            if matches!(act, AnyAct::AtBoard(Action::Start(_))) =>
        {
            device
                .keys_with(&format!(r#"["{}",{{"opening""#, copy.id))
                .iter()
                .for_each(|key| device.remove(key));
            session.reload();
        }
        (Some(PlantedFault::WrongClockErasesRemovals), _) if CLOCK_OFFSET.get() == YEAR => {
            session.clear_for_good()
        }
        _ => {}
    }
}

fn backup(session: &Session) -> String {
    let mut file: serde_json::Value = serde_json::from_str(&session.backup()).unwrap();
    if FAULT.get() == Some(PlantedFault::BackupLeavesOutRemovals) {
        file["facts"].as_array_mut().unwrap().retain(|fact| fact["says"].get("removed").is_none());
    }
    file.to_string()
}

/// A tablet, a laptop whose clock is a year ahead, and a phone whose clock is a year behind.
struct Family {
    rng: Rng,
    devices: [Device; 3],
    sessions: [Session; 3],
}

impl Family {
    /// After some weeks of play, with backups carried now and then. With `erases`, things are erased too.
    fn after_weeks(seed: u64, erases: bool) -> Self {
        let devices = [(); 3].map(|()| Device::default());
        let sessions = devices.each_ref().map(Device::open);
        let mut family = Self { rng: Rng::with_seed(seed), devices, sessions };
        for _ in 0..14 {
            let at = family.go_to_any();
            for _ in 0..family.rng.usize(..30) {
                let act = any_act(&family.sessions[at], &mut family.rng);
                if erases || !act.erases() {
                    act.take(&mut family.sessions[at]);
                }
            }
            let (to, same) = (family.go_to_any(), family.rng.u8(..4) > 0);
            let file = family.sessions[at].backup();
            family.sessions[to].restore(&file, same);
        }
        family
    }

    fn go_to(&self, at: usize) {
        CLOCK_OFFSET.set([0, YEAR, -YEAR][at]);
    }

    fn go_to_any(&mut self) -> usize {
        let at = self.rng.usize(..3);
        self.go_to(at);
        at
    }

    fn carry(&mut self, from: usize, to: usize) {
        self.go_to(to);
        let file = backup(&self.sessions[from]);
        self.sessions[to].restore(&file, true);
    }

    /// Everything goes to the tablet, and from there to the others.
    fn swap_backups(&mut self) {
        for (from, to) in [(1, 0), (2, 0), (0, 1), (0, 2)] {
            self.carry(from, to);
        }
    }
}

fn is_with_friend(data: &AppData, game: Id) -> bool {
    matches!(data.find_game(game).unwrap().mode, Mode::Friend(_))
}

/// What shows of the games, events, results and puzzles that backups carry, with no names.
fn history(session: &Session) -> Vec<String> {
    let data = session.data();
    let mut lines = vec![format!("{:?}", data.puzzles())];
    for result in data.record.all_results() {
        lines.push(format!(
            "result {:?}",
            (result.id, result.score, result.at, data.record.is_removed(result.id))
        ));
    }
    lines.extend(data.record.trophies().map(|trophy| format!("trophy {}", trophy.id)));
    for id in data
        .unfinished_games()
        .into_iter()
        .filter(|&id| !is_with_friend(data, id) && data.event(id).is_none())
    {
        lines.push(format!("game {:?}", (id, data.is_ended(id), data.moves(id))));
    }
    for copy in data.events() {
        lines.push(format!(
            "event {:?}",
            (copy.id, data.is_ended(copy.id), copy.event.is_over(), copy.event.pairings())
        ));
    }
    lines.extend(data.finished_events().iter().map(|copy| format!("finished {}", copy.id)));
    lines.sort();
    lines
}

/// All of that, with everyone's name and helper.
fn shared(session: &Session) -> Vec<String> {
    let (data, mut lines) = (session.data(), history(session));
    lines.push(record(session));
    for id in data
        .unfinished_games()
        .into_iter()
        .filter(|&id| !is_with_friend(data, id) && data.event(id).is_none())
    {
        lines.push(board(session, &data.find_game(id).unwrap()));
    }
    for copy in data.events() {
        let names = copy.event.people().into_iter().map(|person| text(session, Player::Person(person)));
        lines.push(format!("{:?}", Vec::from_iter(names)));
    }
    for person in data.record.earlier_players() {
        let has_helper = data.record.people().profile(person).unwrap().has_helper;
        lines.push(format!("{} {has_helper}", text(session, Player::Person(person))));
    }
    lines.sort();
    lines
}

/// Fails with only the lines that differ.
#[track_caller]
fn assert_same(one: &[String], other: &[String], context: impl std::fmt::Debug) {
    let only = |one: &[String], other: &[String]| {
        Vec::from_iter(one.iter().filter(|&line| !other.contains(line)).cloned())
    };
    assert!(
        one == other,
        "seed {context:?}\nonly left: {:#?}\nonly right: {:#?}",
        only(one, other),
        only(other, one)
    );
}

#[test]
fn a_restore_is_a_union_in_any_order_and_any_number_of_times() {
    for seed in 0..SEEDS {
        let mut family = Family::after_weeks(seed, seed % 3 == 0);
        let files = family.sessions.each_ref().map(Session::backup);
        let [first, second] = [&[0, 1, 2][..], &[2, 0, 2, 1, 0]].map(|order| {
            let mut session = Device::default().open();
            order.iter().for_each(|&at| _ = session.restore(&files[at], true));
            history(&session)
        });
        assert_same(&first, &second, seed);

        family.swap_backups();
        for at in 1..3 {
            assert_same(&shared(&family.sessions[0]), &shared(&family.sessions[at]), (seed, at));
        }
        let (before, file) = (shared(&family.sessions[0]), family.sessions[2].backup());
        family.sessions[0].restore(&file, true);
        assert_same(&before, &shared(&family.sessions[0]), seed);
        assert!(family.sessions[0].restore(&file, true).is_empty(), "seed {seed}");
    }
}

#[test]
fn every_act_and_every_restore_happens_whole_or_not_at_all() {
    for seed in 0..SEEDS / 2 {
        let mut family = Family::after_weeks(seed, true);
        let file = family.sessions[1].backup();
        let state = |session: &Session| {
            (seen(session), history(session).len(), session.data().record.removals().len())
        };
        for turn in 0..8 {
            let act = any_act(&family.sessions[0], &mut family.rng);
            let take = |session: &mut Session| match turn {
                0 => _ = session.restore(&file, true),
                1 => _ = restore::undo(session),
                _ => _ = act.take(session),
            };
            let (start, before) = (family.devices[0].copy(), state(&family.sessions[0]));
            family.devices[0].log.take();
            take(&mut family.sessions[0]);
            let writes = family.devices[0].log.borrow().len();
            for life in (0..writes).step_by(writes.div_ceil(6).max(1)) {
                let device = start.copy();
                let mut session = device.open();
                device.dies_after.set(Some(life));
                take(&mut session);
                device.dies_after.set(None);
                let later = state(&device.open());
                assert!(
                    later == before || later == state(&session),
                    "seed {seed}, {turn}: {act:?} after {life} writes"
                );
            }
        }
    }
}

#[test]
fn two_tabs_that_act_on_different_things_at_once_both_succeed() {
    for seed in 0..SEEDS / 2 {
        let mut family = Family::after_weeks(seed, true);
        let (device, session) = (&family.devices[0], &family.sessions[0]);
        let Some(&person) = session.data().record.earlier_players().first() else { continue };
        let has_helper = session.data().record.people().profile(person).unwrap().has_helper;
        let acts = [
            AnyAct::AtBoard(Action::SetHelper(person, !has_helper)),
            std::iter::repeat_with(|| any_act(session, &mut family.rng)).find(is_at_the_board).unwrap(),
        ];
        // Each writes to a store in which the other's writes have not shown yet.
        let stores = acts.each_ref().map(|act| {
            let store = device.copy();
            act.take(&mut store.open());
            store
        });
        for store in &stores {
            for key in store.log.take() {
                store.get(&key).map_or_else(|| device.remove(&key), |text| device.put(&key, &text));
            }
        }
        let later = device.open();
        assert_eq!(
            later.data().record.people().profile(person).unwrap().has_helper,
            !has_helper,
            "seed {seed}"
        );
        assert_same(&history(&later), &history(&stores[1].open()), (seed, &acts));
    }
}

fn is_at_the_board(act: &AnyAct) -> bool {
    matches!(
        act,
        AnyAct::AtBoard(Action::Play(_) | Action::Resign(_) | Action::EndGame(_)) | AnyAct::RunEvent(_)
    )
}

#[test]
fn a_result_is_stored_once_under_one_id_and_the_standings_are_derived_from_it() {
    for seed in 0..SEEDS {
        let mut family = Family::after_weeks(seed, false);
        family.swap_backups();
        let [ids, others @ ..] = family
            .sessions
            .each_ref()
            .map(|each| BTreeSet::from_iter(each.data().record.all_results().map(|result| result.id)));
        assert_eq!(others, [ids.clone(), ids.clone()], "seed {seed}");

        let data = family.sessions[0].data();
        let mut matches = BTreeSet::new();
        for copy in data.events() {
            let is_result = |verdict| matches!(verdict, Verdict::Played { .. } | Verdict::Entered(_));
            for pairing in
                copy.event.pairings().into_iter().filter(|each| each.verdict.is_some_and(is_result))
            {
                matches.insert((
                    copy.event.people(),
                    copy.first_id,
                    pairing.id.round,
                    pairing.pair().unwrap().0,
                ));
            }
        }
        let file = family.sessions[0].backup();
        let games = ids.iter().filter(|id| file.contains(&format!(r#"{{"game":{{"id":"{id}""#))).count();
        assert_eq!(ids.len(), games + matches.len(), "seed {seed}");

        let mut wins: BTreeMap<Player, u32> = BTreeMap::new();
        for result in data.record.results() {
            *wins.entry(data.record.players(result)[result.champion()]).or_default() += 1;
        }
        let rows = data.record.standings();
        assert!(rows.iter().all(|(player, tally)| tally.won == wins.get(player).copied().unwrap_or(0)));
        let local = data
            .record
            .earlier_players()
            .into_iter()
            .map(|person| text(&family.sessions[0], Player::Person(person)));
        let names = Vec::from_iter(local.map(|name| name.to_lowercase()));
        assert_eq!(BTreeSet::from_iter(&names).len(), names.len(), "seed {seed}: {names:?}");
    }
}

/// The results, events and games that are there, in sight or not.
fn kept(session: &Session) -> BTreeSet<Id> {
    let data = session.data();
    let mut ids = BTreeSet::from_iter(data.record.all_results().map(|result| result.id));
    ids.extend(data.events().map(|copy| copy.first_id));
    ids.extend(data.unfinished_games().into_iter().filter(|&id| data.event(id).is_none()));
    ids
}

/// Whether an act is one by which a player takes back or plays on what is on the board.
fn may_change_the_board(act: &AnyAct) -> bool {
    match act {
        AnyAct::AtBoard(action) => matches!(
            action,
            Action::Play(_)
                | Action::Reply(..)
                | Action::Undo
                | Action::RunDown(..)
                | Action::Resign(_)
                | Action::TakeBackResignation(_)
                | Action::PlayComputer
                | Action::Tiebreak
        ),
        AnyAct::RunEvent(RunEvent(_, EventStep::Act(act))) => {
            matches!(act, EventAct::Enter(..) | EventAct::TakeBack(_))
        }
        _ => false,
    }
}

#[test]
fn nothing_is_deleted_but_by_clear_for_good_and_that_only_deletes_what_was_removed() {
    for seed in 0..SEEDS {
        let mut family = Family::after_weeks(seed, false);
        for _ in 0..60 {
            family.go_to_any();
            let session = &mut family.sessions[0];
            let (act, before, data) =
                (any_act(session, &mut family.rng), kept(session), session.data().clone());
            let finished = data.finished_events();
            act.take(session);
            plant_after(&act, &family.devices[0], session);
            let may_go = |id: &Id| match act {
                AnyAct::ClearForGood => data.record.is_removed(*id) || data.is_ended(*id),
                _ => {
                    may_change_the_board(&act) && (*id == data.game.id || data.event(data.game.id).is_some())
                }
            };
            if matches!(act, AnyAct::ClearForGood) {
                let shown = |data: &AppData| {
                    [
                        data.record.results().count(),
                        data.record.trophies().count(),
                        data.finished_events().len(),
                    ]
                };
                assert_eq!(shown(session.data()), shown(&data), "seed {seed}: what was hidden stays hidden");
            }
            assert!(before.difference(&kept(session)).all(may_go), "seed {seed}: {act:?}");
            for copy in finished
                .iter()
                .filter(|copy| data.event(data.game.id).is_none_or(|open| open.first_id != copy.first_id))
            {
                assert_eq!(session.data().event(copy.id).unwrap().event.standings(), copy.event.standings());
                let is_listed = session.data().finished_events().iter().any(|each| each.id == copy.id);
                assert!(
                    is_listed || matches!(act, AnyAct::Amend(Amendment::ClearRecord)),
                    "seed {seed}: {act:?}"
                );
            }
        }
        let mut session = family.devices[0].open();
        while !session.data().record.removals().is_empty() {
            session.bring_back(0);
        }
        assert_eq!(session.data().record.results().count(), session.data().record.all_results().count());
    }
}

#[test]
fn whatever_fits_one_browser_restores_into_an_empty_one() {
    for seed in 0..SEEDS {
        let mut family = Family::after_weeks(seed, seed % 2 == 0);
        family.sessions[0].seat(["Ada", "Zoë"]);
        family.sessions[0].crown(Seat::Bee);
        let (full, empty) = (&family.devices[0], Device::default());
        empty.quota.set(Some(full.size()));
        let mut session = empty.open();
        let backup = session.read_backup(&family.sessions[0].backup());
        restore::restore(&mut session, &backup, &Choices::default()).unwrap();
        assert_same(&shared(&empty.open()), &shared(&family.sessions[0]), seed);
    }
}

#[test]
fn the_laws_catch_each_planted_fault() {
    let laws: [(PlantedFault, fn()); 3] = [
        (
            PlantedFault::StartDeletesAFinishedEvent,
            nothing_is_deleted_but_by_clear_for_good_and_that_only_deletes_what_was_removed,
        ),
        (
            PlantedFault::WrongClockErasesRemovals,
            nothing_is_deleted_but_by_clear_for_good_and_that_only_deletes_what_was_removed,
        ),
        (PlantedFault::BackupLeavesOutRemovals, a_restore_is_a_union_in_any_order_and_any_number_of_times),
    ];
    for (fault, law) in laws {
        FAULT.set(Some(fault));
        let failure = std::panic::catch_unwind(law).unwrap_err();
        assert!(failure.downcast_ref::<String>().unwrap().starts_with("seed "), "{fault:?}");
    }
}
