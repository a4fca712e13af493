//! The last five seconds.

use browser_tests::{Page, saves};
use serde_json::json;

const MATCH_POINT: [&str; 3] = ["1 4 2 5 3", "4 1 5 2 9 3", "5 2 1 3"];

fn crown_ada(script: &str) -> Page {
    let page = Page::animated();
    page.server.with(|site| site.script += script);
    page.visit_with_store(&saves::rounds("classic", &MATCH_POINT), "");
    page.play("9");
    page.expect_text(".crowning", "AdaChampion · 3 to 0");
    page.finish_animations();
    page
}

#[test]
fn a_champion_gets_the_trophy_with_the_winning_line_in_view() {
    let page = crown_ada("");
    let on_top = "$$('.winning').map((square) => square.getBoundingClientRect())
        .map(({ x, y, width }) => document.elementFromPoint(x + width / 2, y + width / 2).closest('.square')?.dataset.square)";
    for size in [(320, 568), (568, 260), (1280, 800)] {
        page.emulate_screen(size, 1);
        page.expect(on_top, ["1", "5", "9"]);
        page.expect(
            "$('.trophy').getBoundingClientRect().right <= $('.board').getBoundingClientRect().left",
            true,
        );
    }
}

#[test]
fn any_browser_paints_a_picture_to_share_or_else_to_download() {
    let page = crown_ada(
        "navigator.share = async ({ files }) => { if (!hasSheet) throw new DOMException('', 'NotAllowedError'); window.shared = files[0]; };
        URL.createObjectURL = (file) => (window.saved = file, 'blob:caught'), HTMLAnchorElement.prototype.click = () => {};
        CanvasRenderingContext2D.prototype.fillText = (text) => (window.written ??= []).push(text);",
    );
    for (has_sheet, file) in [(true, "shared"), (false, "saved")] {
        page.js(&format!("window.hasSheet = {has_sheet}"));
        page.press("Share picture");
        page.expect(
            &format!("[{file}.type, (await createImageBitmap({file})).width]"),
            json!(["image/png", 1080]),
        );
    }
    page.expect("written.slice(0, 3)", ["🐝", "Ada", "Champion, 3 to 0 against Ben"]);
    page.expect("written.at(-1).startsWith(location.host)", true);
}
