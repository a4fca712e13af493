//! Passing a link on, and opening one.

use browser_tests::{
    Key, Page,
    friends::{FriendDevice, FriendPair, TestBroker},
    saves,
};

const LINK: &str = "$('[data-invite]').dataset.invite";
const RELEASED_INVITATION: &str = "#friend=classic-bee-000102030405060708090a0b0c0d0e0f";

#[test]
fn a_guest_is_asked_first_and_keeps_their_own_tournament() {
    let broker = TestBroker::embedded();
    let (ann, bo) = (FriendDevice::on(&broker), FriendDevice::on(&broker));
    ann.visit("?opponent=friend&side=sunflower&rules=vanishing");
    ann.expect_names(["Player 2", "Player 1"]);
    let fragment = ann.invitation();

    bo.visit_with_store(&saves::table("classic", &[5, 1]), &fragment);
    bo.expect_text("dialog", "invites you to play Vanishing");
    bo.expect("[document.activeElement.name, document.activeElement.value]", ["guest", "Ada"]);
    bo.keys(&Key::Escape);
    bo.expect("[location.hash, $$('dialog').length > 0]", serde_json::json!(["", false]));
    bo.expect_board("s...b....");

    bo.join(&fragment, " ");
    bo.expect_alert("cannot be empty");
    let hostile = "<img src=x onerror=alert(1)>";
    bo.fill("input[name=guest]", hostile);
    bo.press("Join");
    ann.expect_names([hostile, "Player 1"]);
    bo.reload();
    bo.press("Games");
    bo.click("[data-game]");
    bo.expect_board("s...b....");
    bo.expect_count("[data-link]", 0);
    ann.expect_link("away");
}

#[test]
fn a_link_is_copied_and_played_on_a_home_networks_plain_http() {
    let broker = TestBroker::embedded();
    let [ann, bo] = [(); 2].map(|()| FriendDevice::on(&broker));
    for (device, link) in [(&ann, "?opponent=friend"), (&bo, "")] {
        device.server.with(|site| site.relay = Some(format!("ws://*:{}/mqtt", device.network.port)));
        device.go_to_url(&device.server.url(link).replace("127.0.0.1", "home.test"));
        device.await_game();
        device.expect("[isSecureContext, 'clipboard' in navigator, 'subtle' in crypto]", [false; 3]);
    }
    let fragment = ann.invitation();
    ann.js("addEventListener('copy', () => window.copied = getSelection().toString()), 0");
    ann.press("Copy link");
    ann.expect_status("Copied!");
    ann.expect(&format!("[copied == {LINK}, document.activeElement != document.body]"), [true; 2]);

    bo.js(&format!("location.hash = '{fragment}'"));
    bo.fill("input[name=guest]", "Bo");
    bo.keys(&Key::Enter);
    let friends = FriendPair { ann, bo, fragment };
    friends.each(|page| page.expect_link("live"));
    friends.play("5 1");
}

#[test]
fn nothing_connects_until_a_friend_is_invited_and_then_the_link_can_be_shared_or_copied() {
    let broker = TestBroker::embedded();
    let ann = FriendDevice::on(&broker);
    let sheets = "navigator.share = navigator.clipboard.writeText = async (given) => (window.given ??= []).push(given);";
    ann.server.with(|site| site.script += sheets);
    ann.visit("?lang=en");
    ann.play("5");
    ann.await_lazy_parts();
    assert!(!ann.server.has_served("connection") && ann.network.overheard().is_empty());

    let link = ann.server.url(&ann.invite("Classic"));
    ann.expect_count(".qr path", 1);
    ann.expect(&format!("location.hash == new URL({LINK}).hash"), true);
    ann.press("Share");
    ann.expect_status("Link sent.");
    ann.press("Link");
    ann.press("Copy link");
    ann.expect(
        &format!("[given[0].url, given[1], {LINK}, $('.invitation input').value]"),
        [link.as_str(); 4],
    );

    ann.js("navigator.share = () => Promise.reject(new DOMException('', 'NotAllowedError')), 0");
    ann.press("Share");
    ann.expect("given[2]", link.as_str());

    ann.press("Show board");
    ann.play("1");
    ann.reload();
    ann.expect(LINK, link.as_str());
    assert_ne!(ann.server.url(&ann.invite("Classic")), link);
}

#[test]
fn a_link_that_is_cut_short_is_explained_and_a_released_one_opens() {
    let page = Page::open(&RELEASED_INVITATION[..30]);
    page.expect_alert("cut short");
    page.press("Close");
    page.join(RELEASED_INVITATION, "Bo");
    page.expect_names(["Player 1", "Bo"]);
}

#[test]
fn a_relay_with_a_login_in_its_address_is_reached() {
    let broker = TestBroker::embedded();
    let ann = FriendDevice::on(&broker);
    ann.server.with(|site| site.relay = Some(ann.network.address().replace("://", "://ann:p%2Fw@")));
    ann.visit("?opponent=friend");
    ann.expect_text(".presence", "Nobody has joined yet");
}
