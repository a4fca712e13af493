//! Every screen, at every size, in every language and by axe-core.

use browser_tests::{
    Page,
    tour::{REAL_NAMES, screens},
};
use serde_json::json;

use super::faults::{barriers, misfits, unreachable};

/// Small phones with the browser's bars showing, a larger phone both ways up, a tablet and a desktop.
const SIZES: [(u32, u32); 7] =
    [(568, 260), (480, 320), (320, 454), (390, 700), (740, 340), (768, 860), (1200, 700)];

/// A large font is tried at these.
const LARGE_FONT_SIZES: [(u32, u32); 3] = [(360, 640), (740, 340), (1200, 700)];

const FOUR_TIMES_THE_ZOOM: (u32, u32) = (320, 164);

const TRANSLATED_SIZES: [(u32, u32); 4] = [SIZES[0], SIZES[1], SIZES[2], SIZES[6]];

fn set_font(page: &Page, pixels: u32) {
    page.devtools("Page.setFontSizes", json!({ "fontSizes": { "standard": pixels, "fixed": pixels } }));
    page.resize_frame(SIZES[0]);
    page.expect("getComputedStyle(document.documentElement).fontSize", format!("{pixels}px"));
}

/// One test, since reaching a screen costs more than looking at it in any one way.
#[test]
fn every_screen_fits_in_every_language_can_be_enlarged_and_passes_axe() {
    let page = Page::blank();
    let mut found = Vec::new();
    page.devtools("Page.enable", json!({}));
    for screen in screens() {
        let mut note = |view: &str, faults: Vec<String>| {
            found.extend(faults.iter().map(|fault| format!("{}, {view}, {fault}", screen.name)));
        };
        screen.show_in_frame(&page, (1200, 700));
        note("a light desktop", barriers(&page, (1280, 800), "light"));
        note("en", misfits(&page, &SIZES));
        note("zoomed", unreachable(&page, &[FOUR_TIMES_THE_ZOOM]));
        set_font(&page, 32);
        note("large font", unreachable(&page, &LARGE_FONT_SIZES));
        set_font(&page, 16);
        for language in ["es", "long", "ar"] {
            page.speak(language);
            note(language, misfits(&page, &TRANSLATED_SIZES));
        }
        note("a dark phone in Arabic", barriers(&page, (320, 568), "dark"));
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn the_survey_finds_planted_faults() {
    let page = Page::blank();
    page.go("blank.html");
    page.enter_frame((1200, 700), "");
    page.await_game();
    page.rename("bee", REAL_NAMES[0]);
    page.expect_text(".name", REAL_NAMES[0]);
    for (style, fault) in [
        ("width: 3em; overflow: hidden; white-space: nowrap; text-overflow: ellipsis", "clipped"),
        ("width: 7em; height: 1em; overflow: hidden", "clipped"),
        ("width: 3em", "name split"),
    ] {
        page.js(&format!("$('.name').style.cssText = '{style}'"));
        assert!(misfits(&page, &[(1200, 700)]).iter().any(|found| found.contains(fault)), "{style}");
    }

    for style in ["margin-top: 9px", "margin-left: 40px"] {
        page.js(&format!("$('[data-bar] > :last-child').style.cssText = '{style}'"));
        assert!(misfits(&page, &[(1200, 700)]).iter().any(|found| found.contains("uneven bar")), "{style}");
    }
    page.js("$('[data-bar] > :last-child').style.cssText = ''");

    // A fault of one size is found at that size, and at no other.
    page.js("$('.name').style.cssText = '', document.adoptedStyleSheets[0].insertRule(
        '@media (width < 350px) { .stage { min-width: 400px } }')");
    let found = misfits(&page, &SIZES);
    assert!(!found.is_empty() && found.iter().all(|fault| fault.starts_with("320 by 454")), "{found:?}");

    page.js(
        "$('.controls .button').style.cssText = 'color: #eee; background: white', document.documentElement.lang = ''",
    );
    let found = barriers(&page, (1280, 800), "light");
    for rule in ["color-contrast", "html-has-lang"] {
        assert!(found.iter().any(|fault| fault.starts_with(rule)), "{found:?}");
    }
}
