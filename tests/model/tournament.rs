use bee_and_sunflower::{
    game::{Change, ChangeError},
    rules::{Rules, Seat},
    tournament::{Controller, Level, Opponent, Phase, ROUND_LIMIT},
};

use crate::support::{DRAW, Device, Play, TABLE, household, square, without_store};

#[test]
fn the_opener_alternates_across_rounds_and_tournaments() {
    let mut session = without_store();
    session.play(DRAW);
    session.crown(Seat::Sunflower);
    let mut openers: Vec<Seat> = session.game().tournament().rounds().map(|round| round.opener()).collect();
    assert_eq!((session.game().tournament().score().0, session.wins()), ([0, 3], [0, 1]));
    session.crown(Seat::Bee);
    session.apply(Change::NewTournament).unwrap();
    openers.push(session.game().tournament().round().opener());
    assert_eq!(openers, [Seat::Bee, Seat::Sunflower, Seat::Bee, Seat::Sunflower, Seat::Sunflower]);
    assert_eq!((session.game().tournament().score().0, session.wins()), ([0, 0], [1, 1]));
}

#[test]
fn a_round_under_way_cannot_be_restarted() {
    let mut session = without_store();
    session.play("5");
    for change in [Change::NewTournament, Change::NextRound(session.game().revision()), Change::Tiebreak] {
        assert_eq!(session.apply(change), Err(ChangeError::NotNow));
    }
    assert_eq!(session.start(|_| {}), Err(ChangeError::RoundUnderWay));
    assert_eq!(
        session.start(|plan| plan.names[Seat::Bee] = Some("player 1".into())),
        Err(ChangeError::RoundUnderWay)
    );
    assert_eq!(session.game().tournament().round().moves(), [square(5)]);

    session.start(|plan| plan.rules = Rules::Ultimate).unwrap();
    assert_eq!((session.game().plan().rules, session.game().is_under_way()), (Rules::Ultimate, false));
}

#[test]
fn a_timer_from_an_earlier_round_is_dropped() {
    let mut session = without_store();
    session.play(DRAW);
    let stale = session.game().revision();
    session.next_round();
    session.play(DRAW);
    assert_eq!(session.apply(Change::NextRound(stale)), Err(ChangeError::NotNow));
}

#[test]
fn the_tiebreak_follows_two_classic_draws_and_lasts_one_tournament() {
    let mut session = without_store();
    session.play(DRAW);
    assert!(!session.game().offers_tiebreak());
    session.next_round();
    session.play(DRAW);
    session.next_round();
    session.apply(Change::Tiebreak).unwrap();
    assert_eq!(session.game().tournament().phase(), Phase::Playing(Seat::Bee));
    session.crown(Seat::Bee);
    assert_eq!(session.game().tournament().round().rules(), Rules::Vanishing);
    session.apply(Change::NewTournament).unwrap();
    assert_eq!(session.game().tournament().round().rules(), Rules::Classic);
}

#[test]
fn the_computer_moves_only_in_its_turn_and_at_its_moment() {
    let mut session = without_store();
    session.start(|plan| plan.opponent = Opponent::Computer(Level::Easy)).unwrap();
    session.play("5");
    let stale = session.game().revision();
    assert_eq!(
        session.apply(Change::Play(square(1))),
        Err(ChangeError::NotYourTurn(Controller::Computer(Level::Easy)))
    );
    session.apply(Change::Undo).unwrap();
    session.play("5");
    assert_eq!(session.apply(Change::Reply(stale, square(1))), Err(ChangeError::NotNow));

    let reply = Change::Reply(session.game().revision(), square(1));
    assert_eq!([session.apply(reply.clone()), session.apply(reply)], [Ok(()), Err(ChangeError::NotNow)]);
    session.apply(Change::Undo).unwrap();
    assert_eq!(session.game().tournament().round().moves(), []);
}

#[test]
fn a_person_keeps_their_wins_and_their_helper_in_either_seat() {
    let (device, mut session) = household(&[Seat::Bee]);
    let mut settings = session.game().settings();
    settings.helper = Some(Seat::Bee);
    session.apply(Change::Configure(settings)).unwrap();
    session
        .start(|plan| (plan.opponent, plan.side) = (Opponent::Computer(Level::Hard), Seat::Sunflower))
        .unwrap();

    let mut session = device.open();
    assert_eq!((session.names(), session.wins()), (["Hard computer", "Ada"], [0, 1]));
    assert_eq!(session.game().settings().helper, Some(Seat::Sunflower));
    assert_eq!(session.apply(Change::Resign(Seat::Bee)), Err(ChangeError::NotNow));
    session.crown(Seat::Bee);
    assert_eq!(device.open().wins(), [1, 1]);
}

#[test]
fn a_friends_seat_cannot_be_played_from_here_and_stays_out_of_a_backup() {
    let (device, mut session) = household(&[]);
    session.start(|plan| plan.opponent = Opponent::Friend).unwrap();
    session.play("5");
    let mut session = device.open();
    assert_eq!(session.apply(Change::Play(square(1))), Err(ChangeError::NotYourTurn(Controller::Friend)));
    for change in [Change::Undo, Change::Resign(Seat::Sunflower)] {
        assert_eq!(session.apply(change), Err(ChangeError::NotNow));
    }
    session.apply(Change::Resign(Seat::Bee)).unwrap();
    assert_eq!(session.game().regret(), None);

    let mut elsewhere = Device::default().open();
    elsewhere.merge(&session.backup(), |_| true);
    assert_eq!((elsewhere.game().has_friend(), elsewhere.names()), (false, ["Ada", "Ben"]));
}

#[test]
fn a_tournament_stops_at_its_limit_and_still_loads() {
    let (device, _) = household(&[]);
    let draw = format!(r#"{{"rules":"classic","moves":[{}]}}"#, DRAW.replace(' ', ","));
    let mut table: serde_json::Value = serde_json::from_str(&device.snapshot()[TABLE]).unwrap();
    table["rounds"] = vec![serde_json::from_str::<serde_json::Value>(&draw).unwrap(); ROUND_LIMIT].into();
    device.put(TABLE, &table.to_string());

    let mut session = device.open();
    assert_eq!(session.apply(Change::NextRound(session.game().revision())), Err(ChangeError::TooLong));
    assert_eq!((session.damaged(), session.game().tournament().rounds().count()), (0, ROUND_LIMIT));
}

#[test]
fn the_puzzle_streak_lasts_until_a_day_is_missed() {
    let (device, mut session) = household(&[]);
    [7, 10, 9, 11, 11].into_iter().for_each(|day| session.solve_puzzle(day));
    let session = device.open();
    assert_eq!([7, 8, 11, 12, 13].map(|today| session.game().puzzle_streak(today)), [1, 1, 3, 3, 0]);
    assert!(session.game().has_solved(11) && !session.game().has_solved(12));
}
