//! Presses controls twice. Chromium lets each event say when it happened, so the second press
//! counts as a fifth of a second after the first, however long the test takes to look in between.

use std::{collections::HashSet, env, time::SystemTime};

use browser_tests::{
    Page, scripts,
    tour::{TourScreen, screens},
};
use serde_json::{Value, json};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Gesture {
    Click,
    Tap,
    Enter,
}

const GESTURES: [Gesture; 3] = [Gesture::Click, Gesture::Tap, Gesture::Enter];

/// All that can be pressed now, with one free square for all of them. Those that are meant to
/// repeat are left out, as is the file picker, which is the browser's.
const CONTROLS: &str = "[...($('dialog') ?? document).querySelectorAll('button, label:not(:has([type=file])), summary')]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }))
    .filter((each) => !each.matches('[aria-disabled], [data-repeats]') || each == $('[data-square]:not([aria-disabled])'))";

/// What a control is. Those of one kind, such as the moves of a list or one button on two screens, are
/// tried once. A kind is a place and a name, or in place of a player's text, the data that stands for it.
const KIND: &str = "(each) => [
    each.closest('.toolbar, dialog')?.ariaLabel, each.className, each.querySelector('input')?.name,
    each.matches('label, .rename, [data-winner], [data-ply], [data-game], [data-square], :is(li, tr) *')
        ? Object.keys(each.dataset) : each.ariaLabel ?? each.textContent,
].join()";

/// What the player would miss if a second press changed it. A refusal's message is no loss.
const STATE: &str = "[
    Object.entries(localStorage).sort(), $$('dialog, .name-form').map((each) => each.textContent),
    $$('h1, button').map((each) => each.textContent), $$('input').map((each) => each.checked), window.asked,
]";

const COUNT_FETCHES: &str = "window.fetching = 0, window.fetch = ((fetch) => (...request) =>
    (fetching++, fetch(...request).then((answer) => answer.clone().text().then(() => answer)).finally(() => fetching--))
)(fetch), 0";

/// Each kind of control takes a page load, so it is tried with one gesture, and the screens take the
/// gestures in turn. `CRAWL=all` tries each kind with all three.
#[test]
fn two_presses_of_any_control_are_one_press() {
    let is_whole = env::var("CRAWL").is_ok_and(|which| which == "all");
    let screens = screens();
    let mut crawl = Crawl { page: Page::blank(), tried: HashSet::new(), faults: Vec::new() };
    let mut presses = 0;
    for turn in 0..if is_whole { GESTURES.len() } else { 1 } {
        crawl.tried.clear();
        for (index, screen) in screens.iter().enumerate() {
            presses += crawl.try_new_kinds(screen, GESTURES[(index + turn) % GESTURES.len()]);
        }
    }
    assert!(crawl.faults.is_empty(), "a second press changed something:\n{}", crawl.faults.join("\n"));
    println!("{presses} controls were pressed twice");
    let floor = if env::var("SCREENS").is_ok() { 1 } else { 100 };
    assert!(presses >= floor, "only {presses} controls were pressed");
}

/// This also shows that each gesture arrives, and that the crawl would see its second press.
#[test]
fn undo_is_meant_to_repeat() {
    for gesture in GESTURES {
        let page = Page::open("");
        page.play("5 1 9");
        let [once, twice] = press_twice(&page, "$('.controls [data-repeats]')", gesture);
        assert_ne!(once, twice);
        page.expect_board("....b....");
    }
}

struct Crawl {
    page: Page,
    /// The kinds of control that have been pressed.
    tried: HashSet<String>,
    faults: Vec<String>,
}

impl Crawl {
    /// Presses each control of a kind that no earlier screen had. Returns how many it pressed.
    fn try_new_kinds(&mut self, screen: &TourScreen, gesture: Gesture) -> usize {
        let page = &self.page;
        let is_touch = gesture == Gesture::Tap;
        page.emulate_screen(if is_touch { (360, 640) } else { (1280, 800) }, 1);
        page.devtools("Emulation.setTouchEmulationEnabled", json!({ "enabled": is_touch }));
        screen.show(page);
        let kinds: Vec<String> = serde_json::from_value(page.js(&format!("{CONTROLS}.map({KIND})"))).unwrap();
        let mut presses = 0;
        for kind in kinds {
            if !self.tried.insert(kind.clone()) {
                continue;
            }
            if presses > 0 {
                screen.show(page);
            }
            let control = format!("{CONTROLS}.find((each) => ({KIND})(each) == {})", json!(kind));
            let [once, twice] = press_twice(page, &control, gesture);
            presses += 1;
            if once != twice {
                let place = screen.name;
                self.faults
                    .push(format!("{gesture:?} on {kind:?} in {place}\n once: {once}\ntwice: {twice}"));
            }
        }
        presses
    }
}

/// The state after each of two presses of an element.
fn press_twice(page: &Page, element: &str, gesture: Gesture) -> [Value; 2] {
    page.await_lazy_parts();
    page.expect(&format!("!!{element}"), true);
    let spot = page.js(&format!(
        "(() => {{ {hold} }})(), {COUNT_FETCHES},
        ((each) => (each.scrollIntoView({{ block: 'center' }}), each.focus(), each.getBoundingClientRect()))({element})",
        hold = scripts::HOLD_QUESTIONS
    ));
    let middle = |from: &str, size: &str| spot[from].as_f64().unwrap() + spot[size].as_f64().unwrap() / 2.0;
    // A second on, so that it is no second press of the steps that led here.
    let first = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs_f64() + 1.0;
    [(first, 1), (first + 0.2, 2)].map(|(time, count)| {
        make(page, gesture, (middle("x", "width"), middle("y", "height")), time, count);
        page.expect("fetching", 0);
        page.js(&format!(
            "await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))), {STATE}"
        ))
    })
}

fn make(page: &Page, gesture: Gesture, (x, y): (f64, f64), timestamp: f64, count: u8) {
    let (command, halves) = match gesture {
        Gesture::Click => (
            "Input.dispatchMouseEvent",
            ["mousePressed", "mouseReleased"].map(|kind| json!({ "type": kind, "x": x, "y": y, "button": "left", "clickCount": count })),
        ),
        Gesture::Tap => (
            "Input.dispatchTouchEvent",
            [json!({ "type": "touchStart", "touchPoints": [{ "x": x, "y": y }] }), json!({ "type": "touchEnd", "touchPoints": [] })],
        ),
        Gesture::Enter => (
            "Input.dispatchKeyEvent",
            ["keyDown", "keyUp"].map(|kind| json!({ "type": kind, "key": "Enter", "code": "Enter", "text": "\r", "windowsVirtualKeyCode": 13 })),
        ),
    };
    for mut half in halves {
        half["timestamp"] = timestamp.into();
        page.devtools(command, half);
    }
}
