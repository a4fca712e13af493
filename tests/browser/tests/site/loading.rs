use browser_tests::{Page, saves};
use serde_json::{Value, json};

/// The first screen, in a frame so that waiting for the wasm does not hold the driver up.
fn before_the_wasm(store: &Value, size: (u32, u32)) -> Page {
    let page = Page::blank();
    page.server.with(|site| site.held = Some("game_bg"));
    page.go("blank.html");
    page.lay_store(store);
    page.enter_frame(size, "");
    page.expect("getComputedStyle($('.waiting')).display", "grid");
    page.expect_count("[data-phase]", 0);
    page
}

fn finish_loading(page: &Page) {
    page.server.with(|site| site.held = None);
    page.await_game();
}

#[test]
fn the_board_is_painted_first_and_nothing_shifts() {
    let boxes = "$$('[data-square], .panel, .header, .portrait').map((each) => JSON.stringify(each.getBoundingClientRect()))";
    for size in [(320, 568), (667, 375), (1200, 700)] {
        let page = before_the_wasm(&json!({}), size);
        page.expect_count("[data-square]", 9);
        let painted = page.js(boxes);
        finish_loading(&page);
        page.expect(boxes, painted);
    }
}

#[test]
fn an_early_tap_is_played_only_on_an_empty_classic_board() {
    for (store, board) in [
        (json!({}), "....b...."),
        (saves::table("classic", &[1]), "b........"),
        (saves::table("vanishing", &[]), "........."),
    ] {
        let page = before_the_wasm(&store, (800, 600));
        page.play("5 9");
        finish_loading(&page);
        page.expect_board(board);
    }
}

#[test]
fn a_failed_load_gives_a_plain_message_and_no_board() {
    for missing in ["game-", "game_bg"] {
        let page = Page::blank();
        page.server.with(|site| (site.script, site.missing) = (String::new(), Some(missing)));
        page.go("");
        page.expect("document.body.innerText.includes('The game could not load')", true);
        // The first takes the stylesheet away too.
        page.expect("$('[data-square]').checkVisibility()", false);
        page.server.with(|site| site.missing = None);
        page.click(".failure a");
        page.await_game();
        page.expect("$$('[role=alert]').map((alert) => alert.textContent).join('')", "");
    }
}

#[test]
fn with_scripts_off_there_is_a_plain_message_and_no_board() {
    let page = Page::blank();
    page.go("blank.html");
    page.js("document.body.innerHTML = '<iframe sandbox=allow-same-origin src=./></iframe>'");
    page.expect("frames[0].document.body.innerText.includes('needs JavaScript')", true);
    page.expect("frames[0].document.querySelector('[data-square]').offsetParent", Value::Null);
}

#[test]
fn the_policy_blocks_inline_scripts_and_other_origins() {
    let page = Page::open("");
    page.js("document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' })), 0");
    let elsewhere = browser_tests::Server::start();
    page.js(&format!("await fetch('{}', {{ mode: 'no-cors' }}).catch(() => 0), 0", elsewhere.url("")));
    page.expect_error("blocked inline");
    page.expect_error("blocked http");
    page.expect("typeof ran", "undefined");
    assert!(!elsewhere.has_served(""));
}

#[test]
fn all_that_comes_before_the_first_move_is_within_150_kb_gzipped() {
    let page = Page::blank();
    page.server
        .with(|site| (site.script, site.gzip, site.held) = (String::new(), true, Some("service-worker")));
    page.visit("");
    page.play("5");
    page.expect_turn("sunflower");
    let served = page.server.with(|site| site.served.clone());
    assert!(served.iter().map(|(_, bytes)| bytes).sum::<usize>() <= 150 * 1024, "{served:?}");
    assert!(page.server.has_served("game_bg") && !page.server.has_served("worker"), "{served:?}");
    page.server.with(|site| site.held = None);
}
