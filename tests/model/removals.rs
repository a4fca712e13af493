//! Ending, removing and clearing, and the way back from each.

use model::{
    changes::{Action, Amendment, ChangeError},
    save::SaveError,
};
use rules::Seat;

use crate::browser::{CLOCK_OFFSET, Play, household, record, seen, standings};

#[test]
fn each_removal_comes_back_in_any_order_whatever_was_played_since() {
    for order in [[0, 0, 0, 0], [3, 2, 1, 0], [1, 2, 0, 0]] {
        let (device, mut session) = household(&[Seat::Bee; 4]);
        for _ in 0..2 {
            session
                .apply(Amendment::RemoveResult(session.data().record.latest_results(None, 1)[0].id))
                .unwrap();
        }
        for _ in 0..2 {
            session.apply(Amendment::ClearRecord).unwrap();
            session.crown(Seat::Sunflower);
        }
        assert_eq!(device.open().wins(), [0, 1]);
        order.into_iter().for_each(|place| device.open().bring_back(place));
        assert_eq!(standings(&device.open()), ["Ada 6 4 0 0", "Ben 6 2 0 2"]);
    }
}

#[test]
fn an_ended_game_returns_to_an_empty_board_and_otherwise_to_the_list() {
    let (device, mut session) = household(&[]);
    session.play("1 4 2 5 3");
    let (before, id) = (seen(&session), session.game().id);
    session.apply(Action::EndGame(id)).unwrap();
    assert_eq!(session.apply(Action::Resume(id)), Err(ChangeError::NotNow));
    device.open().bring_back(0);
    let mut session = device.open();
    assert_eq!(seen(&session), before);

    session.apply(Action::EndGame(id)).unwrap();
    session.play("9");
    session.bring_back(0);
    assert_eq!(
        (session.game().tournament.round().moves().len(), Vec::from_iter(session.data().set_aside())),
        (1, vec![id])
    );
}

#[test]
fn a_full_store_loses_nothing_to_a_clear_and_gains_room_from_clear_for_good() {
    let (device, mut session) = household(&[Seat::Bee; 50]);
    session.apply(Action::NewTournament).unwrap();
    device.quota.set(Some(device.size()));
    session.play("1 2 3");
    session.apply(Amendment::ClearRecord).unwrap();
    session.bring_back(0);
    assert_eq!((session.error(), device.open().wins()), (Some(SaveError::Full), [50, 0]));

    session.apply(Amendment::ClearRecord).unwrap();
    session.clear_for_good();
    assert_eq!((session.error(), seen(&device.open())), (None, seen(&session)));
    assert_eq!(device.keys_with("score").len(), 0);
}

#[test]
fn bringing_back_needs_no_room() {
    let (device, mut session) = household(&[Seat::Bee; 3]);
    session.apply(Amendment::RemoveResult(session.game().id)).unwrap();
    session.apply(Amendment::ClearRecord).unwrap();
    session.apply(Action::NewTournament).unwrap();
    session.play("5");
    session.apply(Action::EndGame(session.game().id)).unwrap();
    for _ in 0..3 {
        device.quota.set(Some(device.size()));
        device.open().bring_back(0);
    }
    assert_eq!((device.open().wins(), device.open().data().unfinished_games().len()), ([3, 0], 1));
    assert_eq!(device.open().data().record.removals(), []);
}

#[test]
fn clear_for_good_leaves_only_the_board_and_other_pages_keys() {
    let (device, mut session) = household(&[Seat::Bee]);
    session.seat(["Ada", "Eve"]);
    session.play("5");
    session.apply(Action::EndGame(session.game().id)).unwrap();
    session.seat(["Cy", "Di"]);
    session.crown(Seat::Bee);
    device.put("bee-and-sunflower:4:0000000000000001", "{");
    device.put("theme", "dark");
    let mut session = device.open();
    session.apply(Amendment::ClearRecord).unwrap();
    session.clear_for_good();
    assert_eq!(device.open().wins(), [0, 0], "the champion on the board is not entered again");
    let kept = ["Ada", "Ben", "Eve", "score", "Cy", "Di", "dark"].map(|piece| device.keys_with(piece).len());
    assert_eq!((kept, device.open().has_damaged_text()), ([0, 0, 0, 0, 1, 1, 1], false));
}

#[test]
fn no_clock_erases_a_removal() {
    let (device, mut session) = household(&[Seat::Bee]);
    session.apply(Amendment::ClearRecord).unwrap();
    CLOCK_OFFSET.set(1000 * 86_400_000);
    device.open().crown(Seat::Sunflower);
    CLOCK_OFFSET.set(0);
    device.open().bring_back(0);
    assert_eq!(device.open().wins(), [1, 1]);
}

#[test]
fn after_a_clear_there_is_one_ada_and_whoever_took_her_seat_gets_none_of_her_wins() {
    let (_, mut session) = household(&[Seat::Bee; 2]);
    session.apply(Amendment::ClearRecord).unwrap();
    session.crown(Seat::Bee);
    session.rename(Seat::Bee, "Kim").unwrap();
    session.seat(["Ada", "Ben"]);
    session.crown(Seat::Bee);
    session.bring_back(0);
    assert_eq!(standings(&session), ["Ada 3 3 0 3", "Ben 4 0 0 0", "Kim 1 1 0 1"]);
}

#[test]
fn an_older_backup_gives_cleared_wins_back_to_their_owner_and_not_to_the_seat() {
    for is_erased in [false, true] {
        let (_, mut session) = household(&[Seat::Bee]);
        let (older, before) = (session.backup(), record(&session));
        session.apply(Amendment::ClearRecord).unwrap();
        if is_erased {
            session.clear_for_good();
        }
        session.rename(Seat::Bee, "Cy").unwrap();
        let cy = model::people::Player::Person(session.who("Cy"));
        let summary = session.restore(&older, true);
        assert_eq!([summary.results, summary.results_back], [is_erased, !is_erased].map(usize::from));
        assert_eq!(
            (record(&session), session.data().record.tally(cy).won, session.data().record.removals()),
            (before, 0, &[][..])
        );
    }
}

#[test]
fn a_resignation_is_taken_back_until_someone_moves_again() {
    let (device, mut session) = household(&[]);
    session.play("5");
    let before = seen(&session);
    session.apply(Action::Resign(Seat::Bee)).unwrap();
    session.next_round();
    session.apply(Action::TakeBackResignation(session.game().revision)).unwrap();
    assert_eq!(seen(&device.open()), before);

    session.apply(Action::Resign(Seat::Bee)).unwrap();
    session.next_round();
    session.play("5");
    assert_eq!(session.apply(Action::TakeBackResignation(session.game().revision)), Err(ChangeError::NotNow));
}

#[test]
fn the_rounds_of_an_ended_game_can_still_be_read() {
    let (device, mut session) = household(&[]);
    session.play("1 4 2 5 3");
    let game = session.game().clone();
    session.apply(Action::EndGame(game.id)).unwrap();
    assert_eq!(device.open().data().moves(game.id), Some(game.tournament));
}
