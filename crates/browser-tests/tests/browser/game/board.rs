//! What the board shows to the eye, and tells the ear.

use browser_tests::{Key, Page, saves, scripts};
use serde_json::{Value, json};

const FOCUSED: &str = "document.activeElement.dataset.square";

/// The bee has won the centre board, and the sunflower has a free choice.
const CENTRE_WON: &str = "53 35 52 25 51 15";

/// The pixels of a square, but for its very edge.
fn pixels(page: &Page, square: u8) -> Value {
    page.finish_animations();
    let clip = page.js(&format!(
        "(({{ x, y, width }}) => ({{ x: x + 6, y: y + 6, width: width - 12, height: width - 12, scale: 1 }}))
            ($('[data-square=\"{square}\"]').getBoundingClientRect())"
    ));
    page.devtools("Page.captureScreenshot", json!({ "clip": clip }))
}

/// Whether a square looks the same as it would with no large token on any board.
fn is_seen(page: &Page, square: u8) -> bool {
    let shown = pixels(page, square);
    page.js("$$('.claim').map((claim) => claim.hidden = true)");
    let bare = pixels(page, square);
    page.js("$$('.claim').map((claim) => claim.hidden = false)");
    shown == bare
}

#[test]
fn the_move_that_won_a_small_board_is_seen_and_its_neighbours_are_covered() {
    let page = Page::open("?rules=ultimate");
    page.play("54 45 56 65 55");
    page.expect_count(".claim", 1);
    assert!(is_seen(&page, 55) && !is_seen(&page, 54));
}

#[test]
fn the_review_shows_a_costly_move_that_won_its_small_board() {
    let page = Page::blank();
    let round = "51 15 52 25 53 35 47 74 48 84 49 96 61 16 65 14 69";
    page.visit_with_store(&saves::rounds("ultimate", &[round]), "");
    page.press("Review");
    page.click("[data-ply='16'][data-mistake]");
    page.expect_count(".closed > [data-square='14'].slip", 1);
    assert!(is_seen(&page, 14));
}

#[test]
fn the_last_move_looks_unlike_an_earlier_one_in_every_rule_set() {
    let page = Page::blank();
    for (rules, moves) in [("classic", [5, 1]), ("vanishing", [5, 1]), ("ultimate", [51, 19])] {
        page.go("blank.html");
        page.js("localStorage.clear(), 0");
        page.visit_with_store(&saves::table(rules, &moves[..1]), "");
        let look =
            format!("parseFloat(getComputedStyle($('[data-square=\"{}\"] svg')).strokeWidth)", moves[0]);
        let bold = page.js(&look);
        page.play(&moves[1].to_string());
        page.expect(&format!("{look} * 1.5 < {bold}"), true);
    }
}

#[test]
fn vanishing_numbers_each_players_marks_from_the_oldest_and_reads_them_so() {
    let page = Page::open("?rules=vanishing");
    let ages = "$$('[data-square]').map((square) => square.dataset.age ?? '.').join('')";
    let drawn =
        "$$('[data-age] .token').map((token) => getComputedStyle(token, '::after').content[1]).join('')";
    page.play("8 5 1");
    page.expect(ages, "2...1..1.");
    page.play("3 7 9 2");
    page.expect(ages, "132.1.2.3");
    page.expect(drawn, "132123");
    page.keys("r");
    page.expect_status("The bee has, oldest first, top left, bottom left, top middle.");
    page.expect("document.activeElement.dataset.square", "2");
}

#[test]
fn small_boards_are_groups_that_say_who_holds_them_and_r_reads_the_position() {
    let page = Page::open("?rules=ultimate");
    page.play(CENTRE_WON);
    page.play("11");
    page.expect(
        "[0, 1, 4].map((index) => $$('.board [role=group]')[index].ariaLabel)",
        ["top left board, in play", "top middle board, undecided", "centre board, won by bee"],
    );
    let reading = "Won by bee: centre board. The top left board, in play. \
        The bee has top left. The sunflower has centre.";
    page.js("$('.toolbar button').focus(), 0");
    page.keys("r");
    page.expect("$('[role=status]').textContent.includes('Won by')", false);
    page.keys(&format!("{}r", Key::Down));
    page.expect_status(reading);
    page.keys("9");
    page.expect("$('[role=status]').textContent.includes('Won by')", false);
}

#[test]
fn any_browser_the_focus_follows_play_to_the_next_small_board() {
    let page = Page::open("?rules=ultimate");
    page.play("53");
    page.expect(FOCUSED, "31");
    page.keys(&format!("{}{}", Key::Right, Key::Enter));
    page.expect(FOCUSED, "21");
    page.js("$('.toolbar button').focus(), 0");
    page.keys("9");
    page.expect_count("[data-mark]", 3);
    page.expect("!!document.activeElement.closest('.toolbar')", true);
}

#[test]
fn a_question_mark_on_the_board_lists_the_keys() {
    let page = Page::open("");
    page.keys("?");
    page.play("5");
    page.keys("?");
    page.expect_text("dialog", "read the position");
    page.keys(&Key::Escape);
    page.expect(FOCUSED, "5");
}

#[test]
fn the_computers_reply_leaves_the_players_move_in_the_live_region() {
    let page = Page::open_with(scripts::HOLD_QUESTIONS, "?rules=ultimate&opponent=easy");
    page.play("53");
    page.expect("asked", 1);
    page.js("window.own = $('[role=status] p'), release(), 0");
    page.expect_status("Easy computer played");
    page.expect("own.isConnected && own.textContent", "Player 1 played top right of the centre board.");
    page.expect(
        "document.activeElement.matches('[data-square]') && !!document.activeElement.closest('.open')",
        true,
    );
}

#[test]
fn any_browser_ultimate_is_one_tab_stop_whose_focus_shows_the_next_board() {
    let page = Page::open("?rules=ultimate");
    page.keys(&[Key::Right; 6].map(char::from).iter().collect::<String>());
    page.keys(&Key::Down);
    page.expect("document.activeElement.dataset.square", "26");
    page.expect_count("[data-square][tabindex='0']", 1);
    page.expect("$$('.grid').map((grid) => +grid.matches('.next')).join('')", "000001000");
    // A digit plays in the open board, and two choose when all are open.
    page.keys("265");
    page.expect("$$('[data-mark]').map((square) => square.dataset.square)", ["26", "65"]);
}
