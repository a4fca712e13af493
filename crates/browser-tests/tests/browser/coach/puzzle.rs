use browser_tests::{Page, saves, scripts};

const MONDAY: &str = "2027-01-04T23:59";
const TUESDAY: &str = "2027-01-05T00:01";

const STREAK: &str = "+$('[data-streak]').dataset.streak";
const MARKS: &str = "$$('[data-mark]').map((square) => square.dataset.square + square.dataset.mark)";

const CATCH_COPIES: &str = "delete Navigator.prototype.share,
    Object.defineProperty(navigator, 'clipboard', { value: { writeText: async (text) => window.copied = text } }), 0";

#[test]
fn two_days_make_a_streak_and_the_tournament_is_untouched() {
    let page = Page::blank();
    page.visit_with_store(&saves::table("classic", &[5, 1]), "");
    for (time, streak) in [(MONDAY, 1), (TUESDAY, 2)] {
        page.open_puzzle(time);
        page.expect(STREAK, streak - 1);
        page.solve_puzzle();
        page.expect(STREAK, streak);
        page.press("Done");
        page.expect_board("s...b....");
        page.reload();
    }
    page.expect_board("s...b....");
    page.open_puzzle(TUESDAY);
    page.expect_count(".week .solved", 2);
    page.js(CATCH_COPIES);
    page.press("Share");
    page.expect_status("Copied");
    page.expect(
        "copied.split('\\n')[0]",
        "🐝 Bee & Sunflower, Jan 5, 2027: I solved the puzzle! 2-day streak 🌻",
    );
}

#[test]
fn midnight_takes_no_puzzle_away_and_practice_adds_nothing_to_the_streak() {
    let page = Page::open("");
    page.open_puzzle(MONDAY);
    page.set_date(TUESDAY);
    page.elapse(1000);
    page.expect_text("[data-bar]", "Today’s puzzle");
    page.expect_text(".detail", "Jan 4");
    page.server.with(|site| site.script += &scripts::standing_clock(TUESDAY));
    page.reload();
    page.expect_text("h1", "Win in");
    page.expect_text(".detail", "Jan 4");
    page.press("Done");
    page.press("Puzzle");
    page.expect_text(".detail", "Jan 4");
    page.solve_puzzle();
    page.expect(STREAK, 1);
    page.press("More puzzles");
    page.expect_text("h1", "Win in");
    page.solve_puzzle();
    page.press("Today’s puzzle");
    page.expect_text(".detail", "Jan 5");
    page.expect(STREAK, 1);
}

#[test]
fn an_ultimate_puzzle_waits_behind_the_lesson() {
    let page = Page::open("");
    page.open_puzzle(TUESDAY);
    let start = page.js(MARKS);
    page.press("Teach me");
    page.expect_count("[data-mark]", 0);
    page.press("Skip");
    page.expect(MARKS, start);
}

#[test]
fn a_wrong_move_is_refuted_on_the_board() {
    let page = Page::open("");
    page.open_puzzle(MONDAY);
    let start = page.js(MARKS);
    // Most first moves are wrong.
    for index in 0.. {
        let square = page.js(&format!("$$('[data-square]:not([aria-disabled])')[{index}].dataset.square"));
        page.play(square.as_str().unwrap());
        page.expect(&format!("{MARKS}.length"), start.as_array().unwrap().len() + 2);
        if page.js("$('h1').textContent.includes('Not quite')") == true {
            break;
        }
        page.press("Undo");
    }
    page.expect_count(".reply[data-mark=sunflower]", 1);
    page.press("Try again");
    page.expect(MARKS, start);
    page.expect(STREAK, 0);
}

#[test]
fn the_day_is_the_local_one() {
    let page = Page::open("");
    for (zone, time, date) in [
        ("Pacific/Kiritimati", "2027-01-04T10:30Z", "Jan 5"),
        ("Pacific/Honolulu", "2027-01-04T09:30Z", "Jan 3"),
    ] {
        page.devtools("Emulation.setTimezoneOverride", serde_json::json!({ "timezoneId": zone }));
        page.open_puzzle(time);
        page.expect_text(".detail", date);
        page.press("Done");
    }
}
