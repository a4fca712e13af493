//! Who plays, who watches, and whose wins are whose.

use bee_and_sunflower::{
    game::Change,
    people::DisplayName,
    remote::{self, Input, Presence, ProtocolError, Role},
    rules::{Rules, Seat},
    tournament::{Opponent, Phase},
};

use crate::{
    support::{Device, LOSS, Screen, WIN, pair, play, relay},
    wire::Message,
};

fn names(screen: &Screen) -> [DisplayName; 2] {
    Seat::ALL.map(|seat| screen.game().called(seat))
}

fn named(names: [&str; 2]) -> [DisplayName; 2] {
    names.map(|name| DisplayName::Name(name.into()))
}

fn ann_wins(ann: &mut Screen, bo: &mut Screen) {
    while !matches!(ann.phase(), Phase::Champion(_)) {
        ann.next_round();
        let moves = if ann.phase() == Phase::Playing(Seat::Bee) { WIN } else { LOSS };
        play(ann, bo, moves);
    }
}

#[test]
fn each_plays_one_seat_under_the_rules_of_the_link() {
    let mut ann = Device::default().invite("Ann", Rules::Ultimate, Seat::Sunflower);
    let mut bo = Device::default().join("Bo", ann.invitation);
    assert!(!bo.play(55), "a guest waits to be let in");
    relay([&mut ann, &mut bo]);
    assert_eq!([names(&ann), names(&bo)], [named(["Bo", "Ann"]), named(["Bo", "Ann"])]);
    assert!(!ann.play(55) && bo.play(55) && !bo.play(51) && !bo.act(Change::Resign(Seat::Sunflower)));
    relay([&mut ann, &mut bo]);
    assert_eq!(ann.moves(), [55]);
}

#[test]
fn of_two_who_join_at_once_one_watches_and_records_nothing() {
    let mut ann = Device::default().invite("Ann", Rules::Classic, Seat::Bee);
    let [mut bo, mut cy] = ["Bo", "Cy"].map(|name| Device::default().join(name, ann.invitation));
    relay([&mut ann, &mut bo, &mut cy]);
    assert_eq!([bo.status().role, cy.status().role], [Role::Player(Seat::Sunflower), Role::Watcher]);
    assert!(!cy.play(5) && !cy.act(Change::Resign(Seat::Sunflower)));

    ann_wins(&mut ann, &mut bo);
    assert!(bo.act(Change::NewTournament));
    relay([&mut ann, &mut bo]);
    ann_wins(&mut ann, &mut bo);
    let mut cy = cy.device.tab();
    relay([&mut ann, &mut bo, &mut cy]);
    assert_eq!((cy.game().tournament(), names(&cy)), (ann.game().tournament(), named(["Ann", "Bo"])));
    assert_eq!((cy.status().presence, cy.game().results().len()), (Presence::Live, 0));
}

#[test]
fn a_friend_with_a_local_persons_name_gets_none_of_their_wins() {
    let (mut ann, mut bo) = pair(Rules::Classic);
    ann_wins(&mut ann, &mut bo);
    let mut ann = ann.device.invite("Ann", Rules::Classic, Seat::Bee);
    let mut twin = Device::default().join("Ann", ann.invitation);
    relay([&mut ann, &mut twin]);
    assert_eq!((names(&ann), ann.game().standing().wins.0), (named(["Ann", "Ann"]), [1, 0]));
}

#[test]
fn a_guest_can_bring_back_the_tournament_that_joining_ended() {
    let mut ann = Device::default().invite("Ann", Rules::Ultimate, Seat::Bee);
    let device = Device::default();
    let mut own = device.open();
    own.apply(Change::Play(5.try_into().unwrap())).unwrap();
    let mut bo = device.join("Bo", ann.invitation);
    assert!(ann.play(55));
    relay([&mut ann, &mut bo]);
    assert!(bo.moves() == [55] && bo.act(Change::BringBack));
    assert_eq!(bo.game().tournament(), own.game().tournament());
}

#[test]
fn either_player_gets_their_seat_back_by_the_link_after_playing_something_else() {
    for seat in Seat::ALL {
        let (mut ann, mut bo) = pair(Rules::Classic);
        play(&mut ann, &mut bo, "5 1 9");
        let wanderer = if seat == Seat::Bee { &mut ann } else { &mut bo };
        let mut plan = wanderer.game().plan();
        plan.opponent = Opponent::Human;
        assert!(wanderer.act(Change::Start(plan)) && wanderer.play(2));
        assert!(wanderer.outbox.is_empty(), "a game at one screen is nobody else's business");

        *wanderer = wanderer.device.join(["Ann", "Bo"][seat as usize], wanderer.invitation);
        play(&mut ann, &mut bo, "3 7");
        for screen in [&ann, &bo] {
            assert_eq!((screen.moves(), names(screen)), (vec![5, 1, 9, 3, 7], named(["Ann", "Bo"])));
        }
    }
}

#[test]
fn opening_the_link_of_the_match_on_the_table_changes_nothing() {
    let (mut ann, mut bo) = pair(Rules::Classic);
    play(&mut ann, &mut bo, "5");
    let before = ann.game().clone();
    remote::join(&mut ann.session, ann.invitation, Some("Zed".into())).unwrap();
    assert_eq!(*ann.game(), before);
}

#[test]
fn a_win_counts_for_a_friend_who_was_away_until_the_rematch_had_begun() {
    let (mut ann, mut bo) = pair(Rules::Classic);
    for moves in [WIN, LOSS, "1 4 2 5"] {
        play(&mut ann, &mut bo, moves);
    }
    assert!(ann.play(3) && ann.act(Change::NewTournament));
    ann.outbox.clear();
    bo.take(Input::Heard(Message::of(&mut ann).bytes()));
    assert_eq!((bo.phase(), bo.game().standing().wins.0), (Phase::Playing(Seat::Sunflower), [1, 0]));
}

#[test]
fn messages_do_not_grow_with_rematches() {
    let (mut ann, mut bo) = pair(Rules::Classic);
    let first = Message::of(&mut ann).bytes().len();
    for _ in 0..5 {
        ann_wins(&mut ann, &mut bo);
        assert!(ann.act(Change::NewTournament) && bo.act(Change::NewTournament));
        relay([&mut ann, &mut bo]);
    }
    assert_eq!([ann.game().results().len(), bo.game().results().len()], [5, 5]);
    assert_eq!(Message::of(&mut ann).bytes().len(), first);
}

#[test]
fn a_move_that_was_sent_but_not_saved_comes_back_only_if_the_player_agrees() {
    let (mut ann, mut bo) = pair(Rules::Classic);
    let stored = ann.device.entries.borrow().clone();
    play(&mut ann, &mut bo, "5 1");
    ann.device.entries.replace(stored);
    let mut ann = ann.device.tab();
    relay([&mut ann, &mut bo]);
    assert_eq!((ann.status().fault, ann.moves()), (Some(ProtocolError::OutOfTurn), vec![]));

    ann.take(Input::CatchUp);
    relay([&mut ann, &mut bo]);
    assert_eq!((ann.status().fault, ann.moves()), (None, vec![5, 1]));
}
