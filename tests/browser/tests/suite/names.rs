use browser_tests::{Key, PHASE, Page, saves};

#[test]
fn a_rename_is_trimmed_kept_and_keeps_the_wins() {
    let page = Page::blank();
    page.visit_with_store(&saves::record(3), "");
    page.press("Rename Ada");
    page.expect("document.activeElement.value", "Ada");
    page.keys(&format!("  Zoe 5 {}", Key::Enter));
    page.expect("document.activeElement.ariaLabel", "Rename Zoe 5");
    page.expect_board(".........");
    page.press("Rename Ben");
    page.keys(&format!("Nobody{}", Key::Escape));
    page.expect("document.activeElement.ariaLabel", "Rename Ben");
    page.reload();
    page.expect_names(["Zoe 5", "Ben"]);
    page.expect_tournaments([2, 1]);
}

#[test]
fn a_refused_name_says_why() {
    let page = Page::open("");
    page.rename("bee", "Zoë Straße");
    let long = "x".repeat(33);
    for (name, why) in [("   ", "empty"), (&long, "at most 32"), ("ZOE\u{308} STRASSE", "already has")] {
        page.rename("sunflower", name);
        page.expect_alert(why);
        page.expect("document.activeElement.value", name);
        page.keys(&Key::Escape);
    }
    page.expect_names(["Zoë Straße", "Player 2"]);
}

#[test]
fn a_name_is_only_ever_text() {
    let (page, hostile) = (Page::open(""), "<img src=x onerror=alert(1)>");
    page.rename("bee", hostile);
    page.win_tournament_for_bee();
    page.press("Record");
    page.expect_text(".results", hostile);
    page.expect_text("h1", hostile);
    page.expect_count("img", 0);
}

fn seat(page: &Page, names: [&str; 2]) {
    page.press("End game");
    page.fill("[aria-label='Name for the bee']", names[0]);
    page.fill("[aria-label='Name for the sunflower']", names[1]);
    page.press("Start");
}

#[test]
fn end_game_seats_new_and_returning_players() {
    let page = Page::blank();
    page.visit_with_store(&saves::record(3), "");
    page.win_round_for_bee();
    seat(&page, ["Cy", "cy"]);
    page.expect_alert("already has");
    page.elapse(10_000);
    page.press("Cancel");
    page.expect(PHASE, "round-over");
    page.expect_rounds([1, 0]);

    seat(&page, ["Cy", "ADA"]);
    page.expect_names(["Cy", "Ada"]);
    page.expect_rounds([0, 0]);
    page.expect_tournaments([0, 2]);
}

#[test]
fn a_round_under_way_cannot_be_ended() {
    let page = Page::open("");
    let offered = "$$('button').some((button) => button.textContent == 'End game')";
    page.expect(offered, true);
    page.play("5");
    page.expect(offered, false);
}
