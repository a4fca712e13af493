use browser_tests::{Key, Page, saves};

use crate::{expect_standings, sheets};

const SEATED: &str = "$$('[data-seat] .name').map((name) => name.textContent)";

#[test]
fn a_cup_goes_from_its_names_to_its_winner_in_any_browser() {
    let page = Page::blank();
    page.visit_with_store(&saves::record(1), "");
    page.press("New game");
    page.press("Knockout cup");
    page.fill("[name=entrants]", "Cy,\n\n cy ");
    page.press("Start");
    page.expect_alert("cy is in the list twice");
    page.fill("[name=entrants]", "Cy, Di");
    page.press("Ben");
    page.expect("$('[name=entrants]').value", "Cy\nDi\nBen\n");
    page.press("Start");
    page.expect_count("[data-cup]", 1);
    page.expect_text(".cup-strip", "plays the winner");
    let first = page.js(SEATED);

    page.win_tournament_for_bee();
    page.expect_text("h1", "wins the match");
    page.expect_status("Next:");
    page.reload();
    page.press("Next match");
    page.expect(&format!("{SEATED}[1]"), first[0].clone());
    let winner = page.js(SEATED)[0].as_str().unwrap().to_owned();
    page.win_tournament_for_bee();
    page.reload();
    page.expect("$('[data-phase]').dataset.cupWinner", winner.as_str());
    page.expect_text(".triumph", &winner);
    page.expect_status(&format!("{winner} wins the cup"));
    page.press("New tournament");
    page.expect_count("[data-cup], [data-cup-winner], .triumph", 0);
    page.press("Record");
    page.expect(&format!("$('[data-person={winner}] td:nth-of-type(3)').textContent"), "1");
}

#[test]
fn a_walkover_is_no_win_and_both_it_and_ending_the_cup_are_brought_back() {
    let page = Page::blank();
    page.visit_with_store(&saves::cup(3, &[], [1, 2]), "");
    let [first, _] = page.second_tab();
    page.press("Walkover");
    page.press("Ben has left");
    page.switch(&first);
    page.expect_names(["Ada", "Chloé"]);
    page.press("Walkover");
    page.press("Ada has left");
    page.expect_text("h1", "Chloé wins the cup");
    page.press("Record");
    expect_standings(&page, &[("Chloé", 0)]);
    page.keys(&Key::Escape);
    page.press("Bring back");
    page.expect_count("[data-cup]", 1);

    page.press("New game");
    page.press("Start");
    page.expect_count("[data-cup]", 0);
    page.reload();
    page.press("Bring back");
    page.expect_text(".cup-strip", "Final");
}

#[test]
fn the_largest_bracket_is_a_list_that_fits_a_projector_and_one_sheet() {
    let page = Page::blank();
    page.emulate_screen((1280, 720), 1);
    page.visit_with_store(&saves::cup(16, &[("bee", Some(2)); 9], [4, 6]), "");
    page.press("Bracket");
    page.expect("$$('.bracket ol').map((stage) => stage.children.length)", [8, 4, 2, 1]);
    page.expect_text(".bracket [aria-current] > .unseen", "Playing now: Eli against Gus, 2 to 0.");
    page.expect(
        "$('.bracket').getBoundingClientRect().bottom <= $('dialog').getBoundingClientRect().bottom",
        true,
    );
    page.js("window.print = () => window.printed = true, 0");
    page.press("Print");
    page.expect("window.printed", true);
    assert_eq!([sheets(&page, false), sheets(&page, true)], [1, 1]);
}
