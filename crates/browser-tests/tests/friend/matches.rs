//! Matches that go as they should.

use std::time::Duration;

use browser_tests::{
    Browser, DRAW, Page,
    friends::{Broker, Device, Network, Pair},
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
    let broker = Broker::embedded();
    let [ann, bo] = [Browser::Chromium, Browser::Firefox]
        .map(|browser| Device::new(browser, Network::to(&broker, Duration::ZERO)));
    let pair = Pair::meet(ann, bo, "Classic");
    pair.each(|page| page.expect_names(["Ann", "Bo"]));
    pair.bo.play("5");
    pair.bo.expect_status("It is not your turn");

    pair.ann_wins_tournament();
    pair.each(Page::reload);
    pair.each(expect_one_win_for_ann);
    pair.bo.press("New tournament");
    pair.play("5");
    pair.each(|page| page.expect_board("....s...."));
    pair.each(|page| page.expect_tournaments([1, 0]));
}

#[test]
fn a_tournament_on_mosquitto_which_sees_no_name_and_no_secret() {
    let broker = Broker::mosquitto();
    let pair = Pair::meet(Device::on(&broker), Device::on(&broker), "Vanishing");
    pair.bo.expect_text(".detail", "Vanishing");
    pair.bo.rename("sunflower", "Bartholomew");
    pair.ann.expect_names(["Ann", "Bartholomew"]);
    pair.ann_wins_tournament();
    pair.each(|page| page.expect_tournaments([1, 0]));

    let overheard = String::from_utf8_lossy(&pair.ann.network.overheard()).into_owned();
    let secret = pair.fragment.rsplit('-').next().unwrap();
    assert!(overheard.contains("bee-and-sunflower/"));
    assert!(!overheard.contains("Bartholomew") && !overheard.contains(secret));
}

#[test]
fn take_backs_and_the_tiebreak_need_consent_and_a_review_keeps_the_line() {
    let broker = Broker::embedded();
    let pair @ Pair { ann, bo, .. } = &Pair::on(&broker);
    ann.expect("$('.controls').textContent.includes('Hint')", false);
    pair.play("5");
    ann.press("Undo");
    bo.press("Yes");
    pair.each(|page| page.expect_board("........."));
    pair.play("1");
    ann.press("Undo");
    bo.press("No");
    ann.expect_status("Bo said no.");
    pair.play(&DRAW[2..]);

    ann.press("Review");
    bo.press("Next round");
    bo.play("1");
    ann.expect("document.title.includes('Your turn')", true);
    pair.each(|page| page.expect_link("live"));
    bo.expect_text(".receipt", "Move not seen yet");
    ann.reload();
    ann.press("Done");
    ann.press("Next round");
    pair.play(&DRAW[2..]);

    bo.press("Play Vanishing");
    ann.expect_status("Bo asks: break the tie");
    bo.expect_text(".detail", "Classic");
    ann.press("Yes");
    pair.each(|page| page.expect_text(".detail", "Vanishing"));
    bo.press("Well played!");
    ann.expect_text(".bubble.sunflower", "Bo says: Well played!");
}

#[test]
fn a_third_person_watches_ultimate_and_a_hidden_tab_shows_the_move() {
    let broker = Broker::embedded();
    let pair = Pair::meet(Device::on(&broker), Device::on(&broker), "Ultimate");
    let set_hidden = |hidden: bool| {
        pair.bo.js(&format!(
            "Object.defineProperty(document, 'hidden', {{ value: {hidden}, configurable: true }})
                .dispatchEvent(new Event('visibilitychange', {{ bubbles: true }}))"
        ))
    };
    set_hidden(true);
    pair.play("55");
    pair.bo.expect("document.title", "🔔 Your turn! · Bee & Sunflower");
    set_hidden(false);
    pair.bo.expect("document.title", "Bee & Sunflower");

    let cy = Device::on(&broker);
    cy.visit(&pair.fragment);
    cy.expect_text(".presence", "You are watching");
    cy.expect_names(["Ann", "Bo"]);
    cy.play("51");
    cy.expect_status("It is not your turn");
    pair.play("59");
    for page in [&cy, &pair.ann, &pair.bo] {
        page.expect("$$('[data-mark]').map((square) => square.dataset.square)", ["55", "59"]);
    }
}
