//! Friends who are never online together.

use browser_tests::{
    BEE_WINS, Key, PHASE, Page,
    friends::{FriendDevice, FriendPair, TestBroker},
};

/// Plays a square, and returns the link that carries it.
fn answer(page: &Page, square: &str) -> String {
    page.play(square);
    send(page)
}

/// Presses the step's button, and returns the link that it passes on.
#[track_caller]
fn send(page: &Page) -> String {
    page.js("navigator.share = async ({ url }) => { window.shared = url }, window.shared = null");
    page.click("[data-send]");
    page.expect("!!shared && !$('[data-send]')", true);
    page.js("new URL(shared).hash").as_str().unwrap().into()
}

const STEP: &str = "$('[data-phase]').dataset.step";

/// On a site with no relay, Ann has played 1 and Bo has joined.
fn by_link() -> (Page, Page, String) {
    let (ann, bo) = (Page::open(""), Page::blank());
    ann.invite("Classic");
    ann.expect_link("none");
    ann.keys("9");
    ann.keys(&Key::Escape);
    ann.expect_count(".invitation", 0);
    let first = answer(&ann, "1");
    assert_eq!(ann.invitation(), first, "with no relay, the invitation has the move too");
    bo.join(&format!("{}%3E?fbclid=x", first.replace('=', "%3D")), "Bo");
    bo.expect_board("b........");
    (ann, bo, first)
}

#[test]
fn a_tournament_by_move_links_on_a_site_with_no_relay() {
    let (ann, bo, first) = by_link();
    let mut players = [&bo, &ann];
    for square in BEE_WINS[0].split(' ').skip(1) {
        players[1].open_move_link(&answer(players[0], square));
        players.reverse();
    }
    bo.expect(PHASE, "round-over");
    ann.open_move_link(&first);
    ann.expect_status("This is your own link");
    bo.open_move_link(&first);
    bo.expect_status("This link is old");

    for rounds in [2, 3] {
        bo.press("Next round");
        bo.resign();
        bo.expect_rounds([rounds, 0]);
    }
    bo.expect_tournaments([1, 0]);
    ann.open_move_link(&bo.move_link());
    ann.expect_tournaments([1, 0]);
    ann.expect_rounds([2, 0]);
    ann.press("Next round");
    ann.expect_rounds([3, 0]);
}

#[test]
fn with_no_relay_a_guest_who_is_not_to_open_is_told_to_wait_for_a_link() {
    let (ann, bo) = (Page::open(""), Page::blank());
    bo.join(&ann.invite("Classic"), "Bo");
    bo.expect_status("Wait for a link from Ann");
    bo.expect(STEP, "wait");
}

#[test]
fn the_first_reply_opens_in_another_browser_and_the_game_goes_on_by_pasted_links() {
    let (ann, bo, new) = (Page::open("?opponent=friend&side=sunflower"), Page::blank(), Page::blank());
    ann.expect(STEP, "invite");
    ann.click("input[name=inviter]");
    ann.keys("Ann");
    ann.keys(&Key::Enter);
    ann.expect_names(["Player 1", "Ann"]);
    bo.visit("");
    bo.press("New game");
    bo.press("A friend");
    bo.press("Paste a link");
    bo.fill("input[name=link]", &ann.invitation());
    bo.press("Open");
    bo.expect_text("dialog", "Ann invites you");
    bo.expect(STEP, "join");
    bo.fill("input[name=guest]", "Bo");
    bo.press("Join");
    bo.expect(STEP, "move");

    new.open_move_link(&answer(&bo, "5"));
    new.expect_status("Are you Ann");
    new.press("Ask for the seat");
    new.expect_status("Send this link to Bo");
    bo.open_move_link(&send(&new));
    bo.expect(STEP, "answer");
    bo.press("Allow");
    new.press("Paste a link");
    new.fill("input[name=link]", "Here you are");
    new.keys(&Key::Enter);
    new.expect_alert("no whole link");
    new.fill("input[name=link]", &format!("Here you are: https://example.test/{} See you", send(&bo)));
    new.keys(&Key::Enter);
    new.expect(STEP, "move");
    bo.open_move_link(&answer(&new, "1"));
    bo.expect_board("s...b....");

    // As a chat app's "Open in browser" does.
    let elsewhere = Page::blank();
    elsewhere.visit(bo.js("location.hash").as_str().unwrap());
    elsewhere.expect_status("Are you Bo");
}

#[test]
fn a_seat_moves_to_another_browser_and_the_game_is_ended_by_links() {
    let (ann, bo, _) = by_link();
    ann.open_move_link(&answer(&bo, "4"));
    let new = Page::blank();
    new.open_move_link(&answer(&ann, "2"));
    new.press("Ask for the seat");
    ann.open_move_link(&send(&new));
    ann.press("Allow");
    let allowed = send(&ann);
    bo.open_move_link(&allowed);
    bo.expect_text(".presence", "Your seat has moved");
    new.open_move_link(&allowed);
    ann.open_move_link(&answer(&new, "5"));

    ann.play("3");
    ann.press("End game");
    ann.expect_text(".presence", "A link tells Bo");
    new.open_move_link(&ann.move_link());
    new.expect_text(".presence", "Ann has ended this game");
}

#[test]
fn a_move_waits_on_the_relay_and_shows_in_the_title_and_the_list_of_games() {
    let broker = TestBroker::embedded();
    let (ann, bo) = (FriendDevice::on(&broker), FriendDevice::on(&broker));
    ann.visit("");
    let fragment = ann.invite("Classic");
    ann.expect_text(".presence", "Nobody has joined yet");
    ann.keys(&Key::Escape);
    ann.play("5");
    ann.expect_text(".receipt", "not seen yet");
    ann.press("New game");
    ann.press("Two of us here");
    ann.press("Start");

    bo.visit(&fragment);
    bo.expect_text("dialog", "Ann invites you");
    bo.fill("input[name=guest]", "Bo");
    bo.press("Join");
    bo.expect_board("....b....");
    bo.play("1");
    bo.expect_link("away");
    ann.expect("document.title", "🔔 Your turn with Bo · Bee & Sunflower");
    bo.expect_text(".receipt", "not seen yet");

    ann.click(".badged");
    ann.click("[data-game][data-your-turn]");
    ann.expect_board("s...b....");
    bo.expect_text(".receipt", "was seen");
    let friends = FriendPair { ann, bo, fragment };
    friends.play("4 2 6");
    friends.ann.press("End game");
    friends.bo.expect_text(".presence", "Ann has ended this game");
}

#[test]
fn a_watcher_gets_the_seat_of_a_player_who_is_away() {
    let broker = TestBroker::embedded();
    let FriendPair { ann, bo, fragment } = FriendPair::on(&broker);
    ann.go("blank.html");
    let new = FriendDevice::on(&broker);
    new.visit(&fragment);
    new.press("Ask for the seat");
    bo.expect_status("asks to play as Ann");
    bo.press("Allow");
    bo.expect_link("live");
    new.play("5");
    bo.expect_board("....b....");
    ann.visit("");
    ann.expect_text(".presence", "Your seat has moved");
}

#[test]
fn a_move_that_was_sent_and_lost_stands_over_the_one_played_in_its_place_and_the_mover_is_told() {
    let (ann, bo, _) = by_link();
    let before_the_move = bo.stored();
    ann.open_move_link(&answer(&bo, "5"));
    let reply = answer(&ann, "2");

    bo.go("blank.html");
    bo.js("localStorage.clear(), await new Promise((done) => indexedDB.deleteDatabase('bee-and-sunflower').onsuccess = done), 0");
    bo.visit_with_store(&before_the_move, "");
    bo.expect(STEP, "move");
    bo.play("9");
    bo.expect_board("b.......s");
    bo.open_move_link(&reply);
    bo.expect_status("You played twice");
    bo.expect_board("bb..s....");
    ann.open_move_link(&answer(&bo, "3"));
    ann.expect_board("bbs.s....");
}
