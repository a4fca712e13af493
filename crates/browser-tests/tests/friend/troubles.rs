//! Friends who vanish, act at once or misbehave.

use browser_tests::{
    PHASE, Page,
    friends::{Broker, Device, Pair, StandIn},
};
use model::remote::Input;

#[test]
fn play_goes_on_after_a_closed_tab_a_cut_network_and_a_restarted_relay() {
    let mut broker = Broker::embedded();
    let pair @ Pair { ann, bo, .. } = &Pair::on(&broker);
    pair.play("5 1");
    bo.go("blank.html");
    ann.expect_link("away");
    ann.expect_text(".presence", "Bo is away");
    ann.play("9");
    bo.visit("");
    pair.each(|page| page.expect_link("live"));
    bo.expect_board("s...b...b");

    bo.network.cut();
    bo.expect_link("offline");
    ann.expect_link("away");
    bo.play("3");
    bo.network.mend();
    ann.expect_board("s.s.b...b");

    broker.stop();
    pair.each(|page| page.expect_link("offline"));
    ann.expect_text(".presence", "The relay does not answer");
    ann.play("2");
    ann.reload();
    broker.start();
    pair.each(|page| page.expect_link("live"));
    pair.each(|page| page.expect_board("sbs.b...b"));
}

#[test]
fn what_both_do_at_once_has_one_outcome() {
    let broker = Broker::embedded();
    let pair @ Pair { ann, bo, .. } = &Pair::on(&broker);
    let apart = |act: &dyn Fn()| {
        bo.network.cut();
        bo.expect_link("offline");
        act();
        bo.network.mend();
        pair.each(|page| page.expect_link("live"));
    };
    pair.play("5 1");
    apart(&|| {
        ann.play("9");
        bo.resign();
    });
    pair.each(|page| page.expect_rounds([1, 0]));
    pair.each(|page| page.expect_board("s...b...."));

    apart(&|| pair.each(|page| page.press("Next round")));
    pair.play("3");
    pair.each(|page| page.expect_text(".detail", "Round 2"));
    pair.each(|page| page.expect_board("..s......"));
}

#[test]
fn two_tabs_of_one_browser_share_a_seat_and_count_a_win_once() {
    let broker = Broker::embedded();
    let (ann, bo) = (Device::on(&broker), Device::on(&broker));
    ann.visit("?opponent=friend");
    let fragment = ann.invitation();
    let [first, second] = ann.second_tab();
    ann.go(&fragment);
    ann.expect_status("This is your own link");
    bo.join(&fragment, "Bo");
    ann.expect_count(".invitation", 0);
    bo.expect_names(["Player 1", "Bo"]);

    let pair = Pair { ann, bo, fragment };
    for tab in [&second, &first] {
        pair.ann.switch(tab);
        pair.ann_wins_round();
        pair.bo.press("Next round");
    }
    pair.ann_wins_round();
    pair.ann.close_tab(&second);
    pair.ann.expect(PHASE, "champion");
    pair.each(|page| page.expect_tournaments([1, 0]));
    pair.bo.expect_link("live");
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
        [([3, 0], "has a newer game"), ([1, 0], "Ask them to reload"), ([2, 9], "something unreadable")]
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
    let broker = Broker::embedded();
    let ann = Device::on(&broker);
    ann.server.with(|site| site.missing = Some("connection_bg"));
    ann.visit("?opponent=friend");
    ann.expect_link("offline");
    ann.server.with(|site| site.missing = None);
    ann.elapse(3000);
    ann.expect_text(".presence", "Waiting for your friend");
    ann.expect_link("waiting");
}
