//! The first release in one tab and this build in another, on one store.

use browser_tests::{Page, released_site, scripts};

use crate::expect_standings;

#[test]
fn nothing_is_lost_or_doubled_between_the_released_build_and_this_one() {
    let page = Page::blank();
    let current = page.server.with(|site| {
        site.script += scripts::NO_SERVICE_WORKERS;
        std::mem::replace(&mut site.folder, released_site())
    });
    page.visit("");
    page.win_tournament_for_bee();
    page.press("New tournament");
    page.play("5");
    let results = "Object.entries(localStorage).filter(([key]) => key.includes('sunflower:result:')).sort()";
    let first_result = page.js(results)[0].clone();

    page.server.with(|site| site.folder = current);
    let [old, new] = page.second_tab();
    page.expect_count(".toolbar .new-game", 1);
    page.expect_tournaments([1, 0]);
    page.expect_count("[data-square='5'][data-mark]", 1);

    // A tab that only watches follows the older one, and counts its win once.
    page.switch(&old);
    page.press("Undo");
    page.win_tournament_for_bee();
    page.expect_tournaments([2, 0]);
    page.press("New tournament");
    page.switch(&new);
    page.expect_tournaments([2, 0]);
    page.expect_rounds([0, 0]);

    // Played on in both, the tournament has two endings.
    page.win_round_for_bee();
    page.switch(&old);
    page.win_tournament_for_bee();
    page.switch(&new);
    page.expect_tournaments([3, 0]);
    page.expect_rounds([1, 0]);
    for _ in 0..2 {
        page.press("Next round");
        page.win_round_for_bee();
    }
    page.rename("bee", "Ada");
    page.reload();
    page.press("Record");
    expect_standings(&page, &[("Ada", 4), ("Player 2", 0)]);
    assert!(page.js(results).as_array().unwrap().contains(&first_result));

    // The older tab has been neither stopped nor confused.
    page.switch(&old);
    page.expect_tournaments([3, 0]);
    page.expect("$$('[role=alert]').map((alert) => alert.textContent).join('')", "");
}
