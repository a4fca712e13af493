//! A friend's game as one of many in a browser, and format 2's.

use std::rc::Rc;

use model::{
    changes::{
        Action, Amendment, Setup,
        erasing::clear_for_good,
        friend::{Edit, Invite, NameInviter},
        restore::{Choices, restore},
    },
    games::Controller,
    id::Id,
    remote::{Cipher, Role, seats},
    save::Backup,
};
use rules::Seat;

use crate::{browser::FriendBrowser, support::seed};

fn panels(panels: [(&str, u32); 2]) -> [(String, u32); 2] {
    panels.map(|(name, wins)| (name.into(), wins))
}

/// Ann has played 5, and the guest has answered with 1.
fn under_way(guest: &str) -> [(FriendBrowser, Id); 2] {
    let (ann, bo) = (FriendBrowser::default(), FriendBrowser::default());
    let hers = ann.invite("Ann");
    ann.play(5);
    let his = bo.join(Some(guest), &ann.link(hers));
    bo.play(1);
    ann.receive(hers, &bo.link(his));
    [(ann, hers), (bo, his)]
}

#[test]
fn a_game_with_no_move_is_kept_once_its_invitation_is_made() {
    let ann = FriendBrowser::default();
    ann.start("Ann", Controller::Friend);
    let invited = ann.invite("Ann");
    ann.start("Ann", Controller::Here);
    assert_eq!(Vec::from_iter(ann.open().data().set_aside()), [invited]);
}

#[test]
fn other_games_other_names_and_a_cleared_record_leave_the_seat_and_the_board() {
    let [(ann, hers), (bo, his)] = under_way("Bo");
    bo.start("Zed", Controller::Here);
    bo.give_up(Seat::Bee);
    bo.open().apply(Amendment::ClearRecord).unwrap();
    clear_for_good(&mut bo.open());
    ann.act(Action::Rename(ann.open().data().person(Seat::Bee).unwrap(), "Annie".into()));
    ann.play(9);
    bo.receive(his, &ann.link(hers));
    bo.act(Action::Resume(his));
    bo.play(3);
    assert_eq!((bo.moves(), bo.panels()), (vec![5, 1, 9, 3], panels([("Annie", 0), ("Bo", 0)])));
}

#[test]
fn a_friend_is_told_apart_for_as_long_as_their_opponent_has_their_name() {
    let [(ann, hers), _] = under_way("Bo");
    for names in [["Bo", "Bo (2)"], ["Annie", "Bo"]] {
        ann.act(Action::Rename(ann.open().data().person(Seat::Bee).unwrap(), names[0].into()));
        ann.link(hers);
        assert_eq!(ann.panels(), panels(names.map(|name| (name, 0))));
    }
}

#[test]
fn a_result_counts_once_under_one_id_and_no_older_link_takes_it_away_or_brings_it_back() {
    let [(ann, hers), (bo, his)] = under_way("Ann");
    let old = bo.link(his);
    bo.give_up(Seat::Sunflower);
    for link in [bo.link(his), old, bo.link(his)] {
        ann.receive(hers, &link);
        assert_eq!(ann.panels(), panels([("Ann", 1), ("Ann (2)", 0)]));
        assert_eq!(bo.panels(), panels([("Ann (2)", 1), ("Ann", 0)]));
    }
    let id = Cipher::new(ann.look(hers).invitation()).result_id(0);
    assert!(bo.open().data().record.result(id).is_some());

    ann.open().apply(Amendment::RemoveResult(id)).unwrap();
    clear_for_good(&mut ann.open());
    bo.act(Action::NewTournament);
    ann.receive(hers, &bo.link(his));
    assert_eq!(ann.open().data().record.all_results().count(), 0);
}

#[test]
fn a_result_of_a_branch_that_was_overruled_leaves_the_record_until_it_is_won_after_all() {
    let [(ann, hers), (bo, his)] = under_way("Bo");
    let tab = FriendBrowser(Rc::new(ann.0.as_ref().clone()));
    tab.play(9);
    bo.receive(his, &tab.link(hers));
    ann.give_up(Seat::Bee);
    ann.look(hers);
    assert_eq!(ann.panels(), panels([("Ann", 0), ("Bo", 1)]));

    ann.receive(hers, &bo.link(his));
    assert_eq!((ann.moves(), ann.panels()), (vec![5, 1, 9], panels([("Ann", 0), ("Bo", 0)])));
    ann.give_up(Seat::Bee);
    ann.look(hers);
    assert_eq!(ann.panels(), panels([("Ann", 0), ("Bo", 1)]));
}

#[test]
fn the_friends_backup_does_not_double_a_result() {
    let [(ann, hers), (bo, his)] = under_way("Bo");
    bo.give_up(Seat::Sunflower);
    ann.receive(hers, &bo.link(his));
    let mut session = ann.open();
    let backup = Backup::read(Backup::write(&bo.open()).as_bytes(), &session).unwrap();
    restore(&mut session, &backup, &Choices::default()).unwrap();
    assert_eq!(session.data().record.results().count(), 1);
    assert_eq!(ann.panels(), panels([("Ann", 1), ("Bo", 0)]));
}

#[test]
fn a_backup_has_neither_the_link_nor_the_key_even_of_a_damaged_game() {
    let [(ann, hers), (bo, his)] = under_way("Bo");
    bo.give_up(Seat::Sunflower);
    ann.receive(hers, &bo.link(his));
    let invitation = ann.look(hers).invitation().to_string();
    let is_told =
        |text: &str| text.contains(invitation.rsplit('-').next().unwrap()) || text.contains("secret_key");
    assert!(!is_told(&Backup::write(&ann.open())));

    ann.0.borrow_mut().values_mut().filter(|text| is_told(text)).for_each(|text| _ = text.pop());
    let session = ann.open();
    assert!(session.damaged() == 1 && !is_told(&Backup::write(&session)));
    assert!(ann.0.borrow().values().any(|text| is_told(text)), "the damaged text is kept");
}

#[test]
fn a_seat_that_moves_is_a_person_of_the_new_browser_and_the_same_friend_to_the_other() {
    let [(ann, hers), _] = under_way("Bo");
    let (new, friend) = (FriendBrowser::default(), ann.open().data().person(Seat::Sunflower));
    let id = new.join(None, &ann.link(hers));
    new.open().apply(Edit(id, |remote: &mut _| seats::ask_for(remote, Seat::Sunflower))).unwrap();
    ann.receive(hers, &new.link(id));
    ann.open().apply(Edit(hers, |remote: &mut _| seats::answer(remote, true))).unwrap();
    ann.give_up(Seat::Bee);
    new.receive(id, &ann.link(hers));
    ann.receive(hers, &new.link(id));

    let data = new.open().data().clone();
    assert!(!data.record.people().is_friend(data.person(Seat::Sunflower).unwrap()));
    assert_eq!(new.panels(), panels([("Ann", 0), ("Bo", 1)]));

    let invitation = Setup { opponent: Controller::Friend, ..Setup::of(&data) };
    new.act(Action::Start(invitation));
    new.open().apply(Invite(seed("again"))).unwrap();
    ann.join(Some("Ann"), &new.link(new.game()));
    let data = ann.open().data().clone();
    assert_eq!(ann.panels(), panels([("Ann", 0), ("Bo", 1)]));
    assert_eq!(data.person(Seat::Sunflower), friend.map(|friend| data.record.people().resolve(friend)));
}

#[test]
fn an_inviter_gives_a_name_and_a_length_and_the_guests_name_is_remembered() {
    let (ann, bo) = (FriendBrowser::default(), FriendBrowser::default());
    ann.act(Action::Start(Setup { opponent: Controller::Friend, wins: 1, ..Setup::of(ann.open().data()) }));
    ann.open().apply(Invite(seed("Ann"))).unwrap();
    for name in ["An", "Ann"] {
        ann.open().apply(NameInviter(name.into())).unwrap();
    }
    bo.join(Some("Bo"), &ann.link(ann.game()));
    bo.act(Action::Resign(Seat::Sunflower));
    bo.look(bo.game());
    assert_eq!(bo.panels(), panels([("Ann", 1), ("Bo", 0)]));

    bo.act(Action::Start(Setup { opponent: Controller::Here, ..Setup::of(bo.open().data()) }));
    assert_eq!(bo.panels()[1].0, "Bo");
}

/// The released build wrote these. Ann has won a tournament and a round of the next, has taken back a
/// move, and has then played 9, which Bo has not heard.
fn released() -> [(FriendBrowser, Id); 2] {
    [include_str!("../samples/v2/friend-host.json"), include_str!("../samples/v2/friend-guest.json")].map(
        |sample| {
            let browser = FriendBrowser(Rc::new(serde_json::from_str(sample).unwrap()));
            browser.open();
            let id = browser.game();
            (browser, id)
        },
    )
}

#[test]
fn a_game_of_format_2_goes_on_under_its_link_with_the_same_people() {
    let [(ann, hers), (bo, his)] = released();
    assert_eq!((ann.moves(), bo.moves()), (vec![5, 9], vec![5]));
    assert_eq!(ann.look(hers).invitation().to_string(), "classic-bee-d3eed631c35c21cf23b1806848f81f9e");

    bo.receive(his, &ann.link(hers));
    bo.play(3);
    ann.receive(hers, &bo.link(his));
    assert_eq!(ann.moves(), [5, 9, 3]);
    bo.give_up(Seat::Sunflower);
    ann.receive(hers, &bo.link(his));
    assert_eq!([ann.panels(), bo.panels()], [(); 2].map(|()| panels([("Ann", 2), ("Bo", 0)])));
}

#[test]
fn a_newcomer_does_not_get_a_seat_in_a_game_of_format_2() {
    let [(ann, hers), _] = released();
    let cy = FriendBrowser::default();
    let id = cy.join(Some("Cy"), &format!("#friend={}", ann.look(hers).invitation()));
    ann.receive(hers, &cy.link(id));
    cy.receive(id, &ann.link(hers));
    assert_eq!((cy.look(id).role(), cy.moves()), (Role::TooLate, vec![5, 9]));
    cy.start("Cy", Controller::Here);
    assert_eq!(Vec::from_iter(cy.open().data().set_aside()), [id], "the game waits until Cy has been told");
    assert_eq!(ann.panels(), panels([("Ann", 1), ("Bo", 0)]));
}
