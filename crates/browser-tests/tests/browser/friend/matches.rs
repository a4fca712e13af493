//! Matches that go as they should.

use std::time::Duration;

use browser_tests::{
    BrowserKind, DRAW, Page,
    friends::{FriendDevice, FriendPair, Proxy, TestBroker},
};
use serde_json::json;

#[track_caller]
fn expect_one_win_for_ann(page: &Page) {
    page.expect_tournaments([1, 0]);
    page.press("Record");
    let wins = "['Ann', 'Bo'].map((name) => $$(`[data-person=${name}]`).map((row) => row.dataset.wins))";
    page.expect(wins, json!([["1"], ["0"]]));
    page.press("Close");
}

#[test]
fn chromium_and_firefox_play_a_tournament_and_a_rematch() {
    let broker = TestBroker::embedded();
    let [ann, bo] = [BrowserKind::ChromiumShell, BrowserKind::Firefox]
        .map(|browser| FriendDevice::new(browser, Proxy::to(&broker, Duration::ZERO)));
    let friends = FriendPair::meet(ann, bo, "Classic");
    friends.each(|page| page.expect_names(["Ann", "Bo"]));
    friends.bo.play("5");
    friends.bo.expect_status("It is not your turn");

    friends.ann_wins_tournament();
    friends.each(Page::reload);
    friends.each(expect_one_win_for_ann);
    friends.bo.press("New tournament");
    friends.play("5");
    friends.each(|page| page.expect_board("....s...."));
    friends.each(|page| page.expect_tournaments([1, 0]));
}

#[test]
fn a_tournament_on_mosquitto_which_sees_no_name_and_no_secret() {
    let broker = TestBroker::mosquitto();
    let friends = FriendPair::meet(FriendDevice::on(&broker), FriendDevice::on(&broker), "Vanishing");
    friends.bo.expect_text(".detail", "Vanishing");
    friends.bo.rename("sunflower", "Bartholomew");
    friends.ann.expect_names(["Ann", "Bartholomew"]);
    friends.ann_wins_tournament();
    friends.each(|page| page.expect_tournaments([1, 0]));

    let overheard = String::from_utf8_lossy(&friends.ann.network.overheard()).into_owned();
    let secret = friends.fragment.rsplit('-').next().unwrap();
    assert!(overheard.contains("bee-and-sunflower/"));
    assert!(!overheard.contains("Bartholomew") && !overheard.contains(secret));
}

#[test]
fn take_backs_and_the_tiebreak_need_consent_and_a_review_keeps_the_line() {
    let broker = TestBroker::embedded();
    let friends @ FriendPair { ann, bo, .. } = &FriendPair::on(&broker);
    ann.expect("$('.controls').textContent.includes('Hint')", false);
    friends.play("5");
    ann.press("Undo");
    bo.press("Yes");
    friends.each(|page| page.expect_board("........."));
    friends.play("1");
    ann.press("Undo");
    bo.press("No");
    ann.expect_status("Bo said no.");
    friends.play(&DRAW[2..]);

    ann.press("Review");
    bo.press("Next round");
    bo.play("1");
    ann.expect("document.title.includes('Your turn')", true);
    friends.each(|page| page.expect_link("live"));
    bo.expect_text(".receipt", "Move not seen yet");
    ann.reload();
    ann.press("Done");
    ann.press("Next round");
    friends.play(&DRAW[2..]);

    bo.press("Play Vanishing");
    ann.expect_status("Bo asks: break the tie");
    bo.expect_text(".detail", "Classic");
    ann.press("Yes");
    friends.each(|page| page.expect_text(".detail", "Vanishing"));
    bo.press("Well played!");
    ann.expect_text(".bubble.sunflower", "Bo says: Well played!");
}

#[test]
fn a_third_person_watches_ultimate_and_a_hidden_tab_shows_the_move() {
    let broker = TestBroker::embedded();
    let friends = FriendPair::meet(FriendDevice::on(&broker), FriendDevice::on(&broker), "Ultimate");
    let set_hidden = |hidden: bool| {
        friends.bo.js(&format!(
            "Object.defineProperty(document, 'hidden', {{ value: {hidden}, configurable: true }})
                .dispatchEvent(new Event('visibilitychange', {{ bubbles: true }}))"
        ))
    };
    set_hidden(true);
    friends.play("55");
    friends.bo.expect("document.title", "🔔 Your turn! · Bee & Sunflower");
    set_hidden(false);
    friends.bo.expect("document.title", "Bee & Sunflower");

    let cy = FriendDevice::on(&broker);
    cy.visit(&friends.fragment);
    cy.expect_text(".presence", "You are watching");
    cy.expect_names(["Ann", "Bo"]);
    cy.play("51");
    cy.expect_status("It is not your turn");
    friends.play("59");
    for page in [&cy, &friends.ann, &friends.bo] {
        page.expect("$$('[data-mark]').map((square) => square.dataset.square)", ["55", "59"]);
    }
}
