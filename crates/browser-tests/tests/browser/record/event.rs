//! The cup and the league, as a teacher runs them.

use browser_tests::{
    Key, PHASE, Page,
    events::{class, event},
    scripts,
};
use model::event::EventKind;
use serde_json::json;

use super::sheets;

const ROUND: &str = "$('[data-phase]').dataset.league";
const POINTS: &str = "$$('[data-points]').reduce((sum, row) => sum + +row.dataset.points, 0)";

fn start(page: &Page, kind: &str, list: &str) {
    page.press("New game");
    page.expect_count("dialog[open]", 1);
    page.js(&format!("$('[name=opponent][value={kind}]').click(), 0"));
    page.fill("[name=entrants]", list);
}

fn enter_the_rest(page: &Page) {
    page.js("$$('.waiting [data-winner].bee').forEach((button) => button.click()), 0");
    page.expect_count(".waiting", 0);
}

#[test]
fn a_league_goes_from_a_register_to_a_sheet_of_results_in_any_browser() {
    let page = Page::open_with(scripts::CATCH_DOWNLOADS, "");
    start(&page, "league", "Name\n1. Ruiz, Ana\n2. O'Neil\n3. O’Neil\n4. =1+1");
    page.expect(
        "$$('[data-entrant]').map((each) => each.dataset.entrant)",
        ["Ruiz, Ana", "O'Neil", "O’Neil 2", "=1+1"],
    );
    page.fill("[data-entrant='O’Neil 2'] input", "Zoë");
    page.press("Start");
    page.expect(ROUND, "1");
    page.keys("5");
    page.press("Draw");
    page.press("Next pairings");
    page.expect_alert("No result yet from desk 2");

    page.click(".waiting .tool button");
    page.play("1 4");
    page.back();
    page.expect_count("[data-pairing]", 2);
    page.reload();
    page.click(".waiting .tool button");
    page.expect_board("b..s.....");
    page.play("2 5 3");
    page.press("Pairings");
    page.expect(POINTS, 2);
    page.press("Next pairings");
    page.expect(ROUND, "2");
    page.press("Earlier round");
    page.click("[data-pairing='1'] [data-winner]");
    page.press("End league");
    page.expect_text("dialog", "it will not count");
    page.press("End league");
    page.expect(PHASE, "champion");
    page.expect_count(".triumph .name", 2);
    page.press("Download CSV");
    page.expect("['\"Ruiz, Ana\"', \",'=1+1,\", 'Beat'].every((part) => downloaded.includes(part))", true);

    page.press("Record");
    page.expect_count("[data-wins='1']", 2);
    page.press("Download CSV");
    page.expect("downloaded.startsWith('Date') && downloaded.trim().split('\\n').length", 3);
    page.keys(&Key::Escape);
    start(&page, "cup", "");
    page.press("Last time’s 4 people");
    page.expect_count("dialog [data-entrant]", 4);
}

#[test]
fn a_cup_is_played_and_entered_to_its_winner() {
    let page = Page::open("");
    start(&page, "cup", "Ada, Ben, Cy, Di");
    page.click("[name=wins][value='1']");
    page.press("Start");
    page.expect_count("[data-cup]", 1);
    page.win_round_for_bee();
    page.expect_text("h1", "wins the match");
    page.reload();
    page.press("Next match");
    page.click("[data-winner]");
    page.press("Next match");
    let winner = page.js("$('[data-winner]').dataset.winner");
    page.win_round_for_bee();
    page.expect("$('[data-phase]').dataset.cupWinner", winner.clone());
    page.expect_count("[data-cup]", 0);
    page.expect_text(".triumph", winner.as_str().unwrap());
    page.press("Standings");
    page.expect("$('[data-entrant]').dataset.entrant", winner);
}

#[test]
fn a_final_won_by_walkover_leaves_no_board_and_can_be_brought_back_in_another_tab() {
    let page = Page::blank();
    page.visit_with_store(&event(EventKind::Cup, 3, 1), "");
    let [first, _] = page.second_tab();
    page.expect_count("[data-winner]", 2);
    let finalist = page.js("$('[data-winner]').dataset.winner");
    page.press("Who is here");
    page.click(&format!("[role=group][aria-label={finalist}] [aria-pressed=false]"));
    page.switch(&first);
    page.expect_count("[data-cup-winner] .triumph", 1);
    page.expect_count("[data-square]", 0);
    page.expect_text(".event-news", "is away");
    page.press("Bring back");
    page.expect_count("[data-cup] [data-winner]", 2);
}

#[test]
fn a_league_of_32_fits_a_projector_and_prints_its_cross_table() {
    let page = Page::blank();
    page.emulate_screen((1280, 720), 1);
    page.visit_with_store(&event(EventKind::League, 32, 70), "");
    page.expect_count("[data-pairing]", 16);
    page.expect("$$('[data-points]').map((row) => row.dataset.entrant).sort()", json!(sorted(class(32))));
    page.expect("document.documentElement.scrollHeight", 720);
    page.expect("parseFloat(getComputedStyle($('[data-winner]')).fontSize) >= 20", true);
    enter_the_rest(&page);
    page.devtools("Emulation.setEmulatedMedia", json!({ "media": "print" }));
    page.expect(
        "$$('.pairings, .event-standings, .cross-table').map((part) => part.checkVisibility())",
        [true; 3],
    );
    assert_eq!(sheets(&page, false), 2);
    page.devtools("Emulation.setEmulatedMedia", json!({ "media": "" }));
}

#[test]
fn a_bracket_of_full_names_prints_on_one_sheet_from_the_cups_screen_and_from_its_dialog() {
    let page = Page::open("");
    for count in [20, 32, 64] {
        let names = Vec::from_iter(class(count).iter().map(|name| format!("Maximilian {name}")));
        start(&page, "cup", &names.join("\n"));
        page.press("Start");
        page.press("Matches");
        page.expect_count(".event .bracket", 1);
        page.expect_count("[data-points]", 0);
        assert_eq!(sheets(&page, false), 1, "{count}");
        page.press("Bracket");
        page.expect_count("dialog .bracket", 1);
        assert_eq!(sheets(&page, false), 1, "{count}");
        page.keys(&Key::Escape);
    }
}

#[test]
fn a_tablet_plays_its_desk_across_a_reload_and_keeps_its_own_game() {
    let page = Page::blank();
    page.visit_with_store(&event(EventKind::League, 32, 0), "");
    page.expect_count("[data-pairing]", 16);
    let names = page.js("$$('[data-pairing=\"5\"] [data-winner]').map((each) => each.dataset.winner)");
    page.press("Tablets");
    page.expect("($('[data-desks-link] svg')?.viewBox.baseVal.width - 8 - 17) / 4 <= 20", true);
    let fragment = page.js("new URL($('[data-desks-link]').dataset.desksLink).hash");

    let tablet = Page::open("");
    tablet.play("5");
    let own = tablet.stored();
    tablet.go("blank.html");
    tablet.go(fragment.as_str().unwrap());
    tablet.expect_count("[data-desk]", 16);
    tablet.click("[data-desk='5']");
    tablet.expect_names([0, 1].map(|seat| names[seat].as_str().unwrap()));
    tablet.play("1 4");
    tablet.reload();
    tablet.play("2 5 3");
    tablet.expect_text(".result-card .winner", names[0].as_str().unwrap());
    tablet.press("Desks");
    tablet.press("This tablet’s own games");
    tablet.expect_board("....b....");
    tablet.expect("location.hash", "");
    assert_eq!(tablet.stored(), own);
}

#[test]
fn the_projector_counts_down_stays_awake_shows_choices_in_forced_colours_and_closes_on_the_first_three() {
    const WATCH: &str = "window.awake = 0; navigator.wakeLock.request = async () => (awake++, { release: async () => awake-- });";
    const SHOWN: &str = "$$('[data-points]').filter((row) => row.checkVisibility()).length";
    let page = Page::open_with(&format!("{WATCH}{}", scripts::CATCH_DOWNLOADS), "");
    page.emulate_screen((1280, 720), 1);
    page.visit_with_store(&event(EventKind::League, 28, 55), "");
    page.expect("awake", 1);
    page.press("Timer");
    page.press("5 minutes");
    page.reload();
    page.expect_text(".round-timer", "4:");
    page.expect("$('.header .detail').getBoundingClientRect().bottom <= $('.event-actions').getBoundingClientRect().top", true);
    page.js("Date.now = ((now) => () => now + 300_000)(Date.now()), 0");
    page.expect_text(".round-timer", "Time is up");

    page.emulate_media("forced-colors", "active");
    page.press("Who is here");
    page.expect("new Set($$('.register > :first-child button').map((each) => getComputedStyle(each).backgroundColor)).size", 2);
    page.keys(&Key::Escape);
    page.expect(SHOWN, 28);
    page.press("Top only");
    page.expect(&format!("{SHOWN} < 14"), true);
    enter_the_rest(&page);
    page.press("End league");
    page.expect_count(".triumph", 1);
    page.expect(&format!("{SHOWN} === $$('.medal').length && {SHOWN} >= 3 && {SHOWN} < 8"), true);

    page.devtools("Emulation.setLocaleOverride", json!({ "locale": "de-DE" }));
    page.js("HTMLAnchorElement.prototype.click = function () { window.fileName = this.download }, 0");
    page.press("Download CSV");
    page.expect("downloaded.startsWith('Place;Name;') && /;\\d,5;/.test(downloaded)", true);
    page.expect("fileName", "bee-and-sunflower-league-Class-7B-2026-09-21.csv");
    page.devtools("Emulation.setLocaleOverride", json!({}));
    page.press("New game");
    page.press("Start");
    page.expect("awake", 0);
}

fn sorted(mut names: Vec<String>) -> Vec<String> {
    names.sort();
    names
}
