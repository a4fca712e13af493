//! Friends who vanish, act at once or misbehave.

use browser_tests::{
    PHASE, Page,
    friends::{FriendDevice, FriendPair, StandIn, TestBroker},
};
use model::remote::Input;

#[test]
fn play_goes_on_after_a_closed_tab_a_cut_network_and_a_restarted_relay() {
    let mut broker = TestBroker::embedded();
    let friends @ FriendPair { ann, bo, .. } = &FriendPair::on(&broker);
    friends.play("5 1");
    bo.go("blank.html");
    ann.expect_link("away");
    ann.expect_text(".presence", "Bo is away");
    ann.play("9");
    bo.visit("");
    friends.each(|page| page.expect_link("live"));
    bo.expect_board("s...b...b");

    bo.network.cut();
    bo.expect_link("offline");
    ann.expect_link("away");
    bo.play("3");
    bo.network.mend();
    ann.expect_board("s.s.b...b");

    broker.stop();
    friends.each(|page| page.expect_link("offline"));
    ann.expect_text(".presence", "The relay does not answer");
    ann.play("2");
    ann.reload();
    broker.start();
    friends.each(|page| page.expect_link("live"));
    friends.each(|page| page.expect_board("sbs.b...b"));
}

#[test]
fn what_both_do_at_once_has_one_outcome() {
    let broker = TestBroker::embedded();
    let friends @ FriendPair { ann, bo, .. } = &FriendPair::on(&broker);
    let apart = |act: &dyn Fn()| {
        bo.network.cut();
        bo.expect_link("offline");
        act();
        bo.network.mend();
        friends.each(|page| page.expect_link("live"));
    };
    friends.play("5 1");
    apart(&|| {
        ann.play("9");
        bo.resign();
    });
    friends.each(|page| page.expect_rounds([1, 0]));
    friends.each(|page| page.expect_board("s...b...."));

    apart(&|| friends.each(|page| page.press("Next round")));
    friends.play("3");
    friends.each(|page| page.expect_text(".detail", "Round 2"));
    friends.each(|page| page.expect_board("..s......"));
}

#[test]
fn two_tabs_of_one_browser_share_a_seat_and_count_a_win_once() {
    let broker = TestBroker::embedded();
    let (ann, bo) = (FriendDevice::on(&broker), FriendDevice::on(&broker));
    ann.visit("?opponent=friend");
    let fragment = ann.invitation();
    let [first, second] = ann.second_tab();
    ann.go("blank.html");
    ann.go(&fragment);
    ann.expect_status("This is your own link");
    bo.join(&fragment, "Bo");
    ann.expect_count(".invitation", 0);
    bo.expect_names(["Player 1", "Bo"]);

    let friends = FriendPair { ann, bo, fragment };
    for tab in [&second, &first] {
        friends.ann.switch(tab);
        friends.ann_wins_round();
        friends.bo.press("Next round");
    }
    friends.ann_wins_round();
    friends.ann.close_tab(&second);
    friends.ann.expect(PHASE, "champion");
    friends.each(|page| page.expect_tournaments([1, 0]));
    friends.bo.expect_link("live");
}

#[test]
fn a_message_that_is_refused_is_explained_and_changes_nothing() {
    let page = Page::open("");
    let mut bo = StandIn::invited_by(&page);
    bo.take(Input::Online);
    page.play("5");
    page.expect_board("....b....");
    let stored = page.stored();
    for (message, words) in
        [([4, 0], "has a newer game"), ([1, 0], "Ask them to reload"), ([2, 9], "something unreadable")]
    {
        bo.say(&message);
        page.expect_status(words);
    }
    assert_eq!(page.stored(), stored);
    bo.play(1);
    page.expect_status("Bo played top left");
    page.expect("$('.message').textContent", "");
}

#[test]
fn network_code_that_does_not_arrive_is_fetched_again() {
    let broker = TestBroker::embedded();
    let ann = FriendDevice::on(&broker);
    ann.server.with(|site| site.missing = Some("connection_bg"));
    ann.visit("?opponent=friend");
    ann.expect_link("offline");
    ann.server.with(|site| site.missing = None);
    ann.elapse(3000);
    ann.expect_text(".presence", "Nobody has joined yet");
    ann.expect_link("waiting");
}
