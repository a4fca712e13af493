use bee_and_sunflower::{Action, BySeat, Level, Phase, Refusal, Rules, Seat, Setup};

use crate::support::{DRAW, Play, square, without_store};

#[test]
fn the_opener_alternates_across_rounds_and_tournaments() {
    let mut session = without_store();
    session.play(DRAW);
    session.crown(Seat::Sunflower);
    let mut openers: Vec<Seat> = session.game().tournament().rounds().map(|round| round.opener()).collect();
    assert_eq!((session.game().tournament().score().0, session.wins()), ([0, 3], [0, 1]));
    session.crown(Seat::Bee);
    session.act(Action::NewTournament).unwrap();
    openers.push(session.game().tournament().round().opener());
    assert_eq!(openers, [Seat::Bee, Seat::Sunflower, Seat::Bee, Seat::Sunflower, Seat::Sunflower]);
    assert_eq!((session.game().tournament().score().0, session.wins()), ([0, 0], [1, 1]));
}

#[test]
fn a_round_under_way_cannot_be_restarted() {
    let mut session = without_store();
    session.play("5");
    let end = Action::EndGame { names: BySeat(["A".into(), "B".into()]), computer: None };
    for action in [end, Action::NewTournament, Action::NextRound(session.game().moment()), Action::Tiebreak] {
        assert_eq!(session.act(action), Err(Refusal::NotNow));
    }
    session.act(Action::Choose(Setup { rules: Rules::Ultimate, computer: None })).unwrap();
    assert_eq!(session.game().tournament().round().moves(), [square(5)]);
}

#[test]
fn a_timer_from_an_earlier_round_is_dropped() {
    let mut session = without_store();
    session.play(DRAW);
    let stale = session.game().moment();
    session.next_round();
    session.play(DRAW);
    assert_eq!(session.act(Action::NextRound(stale)), Err(Refusal::NotNow));
}

#[test]
fn the_tiebreak_follows_two_classic_draws_and_lasts_one_tournament() {
    let mut session = without_store();
    session.play(DRAW);
    assert!(!session.game().offers_tiebreak());
    session.next_round();
    session.play(DRAW);
    session.next_round();
    session.act(Action::Tiebreak).unwrap();
    assert_eq!(session.game().tournament().phase(), Phase::Playing(Seat::Bee));
    session.crown(Seat::Bee);
    assert_eq!(session.game().tournament().round().rules(), Rules::Vanishing);
    session.act(Action::NewTournament).unwrap();
    assert_eq!(session.game().tournament().round().rules(), Rules::Classic);
}

#[test]
fn the_computer_moves_only_in_its_turn_and_at_its_moment() {
    let mut session = without_store();
    session.act(Action::Choose(Setup { rules: Rules::Classic, computer: Some(Level::Easy) })).unwrap();
    session.play("5");
    let stale = session.game().moment();
    assert_eq!(session.act(Action::Play(square(1))), Err(Refusal::ComputersTurn));
    session.act(Action::Undo).unwrap();
    session.play("5");
    assert_eq!(session.act(Action::Reply(stale, square(1))), Err(Refusal::NotNow));

    let reply = Action::Reply(session.game().moment(), square(1));
    assert_eq!([session.act(reply.clone()), session.act(reply)], [Ok(()), Err(Refusal::NotNow)]);
    session.act(Action::Undo).unwrap();
    assert_eq!(session.game().tournament().round().moves(), []);
}
