use std::collections::BTreeMap;

use browser_tests::{Page, saves, until};
use serde_json::{Value, json};

/// What may come before the first move, in gzipped bytes. The aim is 260,000, which the page misses:
/// see `docs/performance.md`. This keeps it from growing further.
const FIRST_LOAD_LIMIT: usize = 335_000;

/// What the first response paints, in a frame so that waiting for the rest does not hold the driver up.
/// WebKit's driver waits even so.
fn first_response(page: &Page, store: &Value, link: &str, size: (u32, u32)) {
    page.server.with(|site| site.held = Some("game"));
    page.go("blank.html");
    page.js("localStorage.clear(), 0");
    page.lay_store(store);
    page.enter_frame(size, link);
    page.expect("getComputedStyle($('.waiting')).display", "grid");
    page.expect_count("[data-phase]", 0);
}

fn finish_loading(page: &Page) {
    page.server.with(|site| site.held = None);
    page.expect_count("[data-phase]", 1);
}

#[test]
fn the_first_response_paints_the_board_and_nothing_shifts() {
    let boxes = "$$('[data-square], .panel, .header, .portrait').map((each) => each.getBoundingClientRect())
        .map(({ x, y, width, height }) => [x, y, width, height].map(Math.round).join())";
    let page = Page::blank();
    for size in [(320, 568), (667, 375), (1200, 700)] {
        first_response(&page, &json!({}), "", size);
        page.expect_count("[data-square]", 9);
        page.expect_count("link[rel=stylesheet], script[src]:not([src='injected.js'])", 0);
        let painted = page.js(boxes);
        finish_loading(&page);
        page.expect(boxes, painted);
    }
}

#[test]
fn an_early_tap_shows_at_once_and_is_then_played() {
    let page = Page::blank();
    first_response(&page, &json!({}), "", (800, 600));
    page.play("5 9");
    assert_eq!(page.js("$$('[data-square]').map((square) => square.textContent).join()"), ",,,,🐝,,,,");
    finish_loading(&page);
    page.expect_board("....b....");
    page.expect_turn("sunflower");
}

#[test]
fn a_saved_game_or_a_link_to_another_is_never_misdrawn() {
    let page = Page::blank();
    for (store, link, marks) in [
        (saves::table("classic", &[1]), "", 1),
        (json!({}), "?Rules=ULTIMATE", 0),
        (json!({}), "?side=sunflower", 0),
    ] {
        first_response(&page, &store, link, (800, 600));
        page.expect(
            "$$('[data-square]').some((square) => square.checkVisibility({ visibilityProperty: true }))",
            false,
        );
        page.js("$('[data-square=\"5\"]').click(), 0");
        page.expect_count(".tapped", 0);
        finish_loading(&page);
        page.expect_count("[data-mark]", marks);
    }
}

#[test]
fn all_that_comes_before_the_first_move_is_within_the_limit_in_every_language() {
    let mut page = Page::open("");
    let tags: Vec<String> = serde_json::from_value(page.js("site.languages.map(({ tag }) => tag)")).unwrap();
    for tag in tags {
        page.start_afresh();
        page.server.with(|site| {
            site.gzip = true;
            site.held = Some("lazy");
        });
        page.visit(&format!("?lang={tag}"));
        page.play("5");
        page.expect_turn("sunflower");
        // By name, as this server forbids caching and the icon is used twice.
        let served = BTreeMap::from_iter(page.server.with(|site| site.served.clone()));
        let total: usize = served.values().sum();
        println!("{tag}: {total} bytes");
        assert!(total <= FIRST_LOAD_LIMIT, "{served:?}");
        assert!(page.server.has_served("game_bg") && !page.server.has_served("worker"), "{served:?}");
    }
}

#[test]
fn lazy_code_that_fails_to_come_is_asked_for_again() {
    let page = Page::blank();
    page.server.with(|site| site.missing = Some("lazy"));
    page.visit("");
    page.press("Settings");
    page.expect("$$('[role=alert]').some((alert) => alert.textContent)", true);
    page.play("5");
    page.expect_turn("sunflower");
    page.server.with(|site| site.missing = None);
    page.press("Retry");
    page.expect_count("dialog[open]", 1);
}

#[test]
fn a_press_that_must_wait_shows_so_and_the_board_plays_on() {
    let page = Page::open("");
    page.server.with(|site| site.held = Some("lazy"));
    page.press("New game");
    page.expect_text("[role=progressbar]", "One moment");
    page.play("5");
    page.expect_turn("sunflower");
    page.server.with(|site| site.held = None);
    page.expect_count("dialog[open]", 1);
    page.expect_count("[role=progressbar]", 0);
    assert!(!page.server.has_served("lazy-record"));
}

#[test]
fn a_download_that_stalls_is_reported_and_still_opens_if_it_comes() {
    let page = Page::open("");
    page.server.with(|site| site.held = Some("lazy"));
    page.press("Settings");
    page.expect_count("[role=progressbar]", 1);
    page.elapse(20_000);
    page.expect_alert("could not be fetched");
    page.server.with(|site| site.held = None);
    page.expect_count("dialog[open]", 1);
    page.expect_count(".notice", 0);
}

#[test]
fn a_part_that_failed_in_the_background_is_fetched_again_after_a_move() {
    let page = Page::open("");
    page.server.with(|site| site.missing = Some("lazy-journal"));
    page.elapse(2000);
    page.expect_fetched("/lazy-journal");
    page.server.with(|site| site.missing = None);
    page.play("5 1 9");
    page.expect_fetched("/lazy-tablet");
}

#[test]
fn only_a_search_of_ultimate_fetches_the_network() {
    let page = Page::open("?opponent=expert&side=sunflower");
    page.expect_count("[data-mark]", 1);
    assert!(!page.server.has_served("weights"));
    let page = Page::open("?opponent=expert&side=sunflower&rules=ultimate");
    page.expect_count("[data-mark]", 1);
    assert!(page.server.has_served("weights"));
}

#[test]
fn what_a_link_needs_is_fetched_without_waiting_for_the_game() {
    let page = Page::blank();
    for (link, file) in
        [("#friend=x", "lazy-friend"), ("#desks=x", "lazy-tablet"), ("#round=ultimate-55", "weights")]
    {
        first_response(&page, &json!({}), link, (800, 600));
        until(|| if page.server.has_served(file) { Ok(()) } else { Err(format!("no {file} yet")) });
        finish_loading(&page);
    }
}

#[test]
fn a_slow_device_draws_a_links_set_up_in_the_games_first_frame() {
    // Yew pauses between its steps once this clock says that it has been busy for long.
    let script = "{ let now = Date.now(); Date.now = () => now += 20; }
        new MutationObserver(() => document.querySelector('[data-phase]')
            && (window.firstDrawn ??= document.querySelectorAll('[data-square]').length)
        ).observe(document, { childList: true, subtree: true });";
    Page::open_with(script, "?rules=ultimate").expect("firstDrawn", 81);
}

#[test]
fn a_chat_app_finds_a_title_a_line_and_a_picture_at_the_start_of_the_page() {
    let page = Page::open("");
    let start =
        "new DOMParser().parseFromString((await (await fetch('./')).text()).slice(0, 2000), 'text/html')";
    let tag = |name: &str| format!("{start}.querySelector('[property=\"og:{name}\"]').content");
    page.expect(&tag("title"), "Bee & Sunflower");
    page.expect(&format!("{}.includes('Tic-tac-toe')", tag("description")), true);
    let size = "(({ width, height }) => [width, height])";
    page.expect(
        &format!("{size}(await createImageBitmap(await (await fetch({})).blob()))", tag("image")),
        [1200, 630],
    );
}

#[test]
fn the_first_response_has_the_games_name_and_offers_an_opponent_who_then_answers() {
    let page = Page::blank();
    first_response(&page, &json!({}), "", (390, 700));
    page.expect_text(".wordmark", "Bee & Sunflower");
    page.play("5");
    page.press("Play the computer");
    finish_loading(&page);
    page.expect_names(["Player 1", "Medium computer"]);
    page.expect_count("[data-square='5'][data-mark=bee], [data-mark=sunflower]", 2);

    for (store, link) in [(saves::table("classic", &[]), ""), (json!({}), "?Rules=classic")] {
        first_response(&page, &store, link, (390, 700));
        page.expect("document.body.innerText.includes('Play the computer')", false);
        finish_loading(&page);
        page.expect_text(".controls", "Resign");
    }
}
