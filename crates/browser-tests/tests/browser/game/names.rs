use browser_tests::{Key, Page, saves};

#[test]
fn any_browser_a_rename_is_trimmed_kept_and_keeps_the_wins() {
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
fn any_browser_a_refused_name_says_why() {
    let page = Page::open("");
    page.rename("bee", "Zoë Straße");
    let long = "x".repeat(33);
    for (name, why) in [("   ", "empty"), (&long, "32 characters"), ("ZOE\u{308} STRASSE", "already has")] {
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
    page.expect_text("dialog", hostile);
    page.expect_text("h1", hostile);
    page.expect_count("img", 0);
}

#[test]
fn a_guest_who_types_over_a_name_can_leave_its_wins_behind() {
    let page = Page::blank();
    page.visit_with_store(&saves::record(3), "");
    page.press("Rename Ada");
    page.expect_text(".name-form", "It is still Ada, whose past follows");
    page.keys("Cy");
    page.press("Someone else");
    page.expect_names(["Cy", "Ben"]);
    page.expect_tournaments([0, 1]);
    page.press("Record");
    page.expect_count("[data-person=Ada][data-wins='2']", 1);
}

#[test]
fn someone_else_can_be_pressed_before_their_name_is_typed() {
    let page = Page::blank();
    page.visit_with_store(&saves::record(3), "");
    page.press("Rename Ada");
    page.press("Someone else");
    page.expect("document.activeElement.placeholder", "Who is playing now?");
    page.keys(&format!("Cy{}", Key::Enter));
    page.expect_names(["Cy", "Ben"]);
    page.expect_tournaments([0, 1]);

    page.press("Rename Ben");
    page.press("Someone else");
    page.keys(&format!("Ben{}", Key::Enter));
    page.expect_names(["Cy", "Ben (2)"]);
    page.expect_tournaments([0, 0]);
}

#[test]
fn a_default_name_in_any_language_is_taken_by_whoever_has_it() {
    let page = Page::open("");
    page.rename("bee", "jugador 2");
    page.expect_alert("already has");
}

#[test]
fn new_game_shows_both_meanings_of_a_name_typed_over_someone_who_has_played() {
    let page = Page::blank();
    page.emulate_screen((320, 568), 1);
    page.visit_with_store(&saves::record(2), "");
    page.press("New game");
    page.fill("[name=sunflower]", "Benjamin");
    page.expect_text("dialog", "Benjamin starts at zero, and Ben keeps their past");
    let edge = |selector: &str, side: &str| format!("$('{selector}').getBoundingClientRect().{side}");
    page.expect(&format!("{} > 0", edge("[name=sunflower]", "top")), true);
    page.expect(&format!("{} <= {}", edge(".name-meanings", "bottom"), edge(".dialog-foot", "top")), true);
    page.press("Same person");
    page.press("Start");
    page.press("Record");
    page.expect("$$('[data-person]').map((row) => row.dataset.person)", ["Ada", "Benjamin"]);
}
