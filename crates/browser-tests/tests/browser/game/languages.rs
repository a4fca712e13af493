use browser_tests::{Page, saves};

const LANGUAGE: &str = "[document.documentElement.lang, document.dir]";

#[test]
fn any_browser_changes_language_in_settings_and_nobody_loses_a_win() {
    let page = Page::open("?lang=ES");
    page.expect(LANGUAGE, ["es", "ltr"]);
    page.expect_names(["Jugador 1", "Jugador 2"]);
    assert!(!page.server.has_served("locale-ar"));
    page.play("1 4 2 5 3");
    for moves in ["4 1 5 2 9 3", "1 4 2 5 3"] {
        page.click("[data-bar] .primary");
        page.play(moves);
    }
    page.expect_tournaments([1, 0]);

    page.press("Ajustes");
    page.press("العربية");
    page.expect(LANGUAGE, ["ar", "rtl"]);
    page.expect_text("dialog h2", "الإعدادات");
    page.reload();
    page.expect(LANGUAGE, ["ar", "rtl"]);
    page.expect_text("[data-seat=bee] .name", "اللاعب");
    page.expect_tournaments([1, 0]);
}

#[test]
fn arabic_mirrors_the_page_but_not_the_board_and_isolates_names() {
    let page = Page::blank();
    let mut store = saves::record(3);
    (1..=2).for_each(|number| store[format!("bee-and-sunflower:3:result:{number:014x}ff")] = "{".into());
    page.visit_with_store(&store, "?lang=ar");
    let is_left_of = |one: &str, other: &str| {
        format!("$('{one}').getBoundingClientRect().x < $('{other}').getBoundingClientRect().x")
    };
    page.expect(&is_left_of("[data-seat=sunflower]", "[data-seat=bee]"), true);
    page.expect(&is_left_of("[data-square=\"1\"]", "[data-square=\"3\"]"), true);
    page.expect_text("h1", "\u{2068}Ada\u{2069}");
    // Two has a form of its own.
    page.expect_alert("عنصران");
}

#[test]
fn of_two_languages_chosen_quickly_on_a_slow_line_the_second_stands() {
    let page = Page::open("");
    page.press("Settings");
    page.server.with(|site| site.held = Some("locale-es"));
    page.press("Español");
    page.press("العربية");
    page.expect(LANGUAGE, ["ar", "rtl"]);
    page.server.with(|site| site.held = None);
    page.expect_fetched("/locale-es");
    page.elapse(0);
    page.reload();
    page.expect(LANGUAGE, ["ar", "rtl"]);
}
