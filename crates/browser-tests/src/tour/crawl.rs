//! Presses controls twice. Chromium lets each event say when it happened, so the second press
//! counts as a fifth of a second after the first, however long the test takes to look in between.

use std::{collections::HashSet, env, mem, time::SystemTime};

use serde_json::{Value, json};

use super::Screen;
use crate::{Page, scripts};

#[derive(Clone, Copy, Debug)]
pub enum Gesture {
    Click,
    Tap,
    Enter,
}

/// All that can be pressed now, with one free square for all of them. Those that are meant to
/// repeat are left out, as is the file picker, which is the browser's.
const CONTROLS: &str = "[...($('dialog') ?? document).querySelectorAll('button, label:not(:has([type=file])), summary')]
    .filter((each) => !each.matches('[aria-disabled], [data-repeats]') || each == $('[data-square]:not([aria-disabled])'))";

/// What a control is. Those of one kind, such as the moves of a list or one button on two screens, are
/// tried once. A kind is a place and a name, or in place of a player's text, the data that stands for it.
const KIND: &str = "(each) => [
    each.closest('.toolbar, dialog')?.ariaLabel, each.className, each.querySelector('input')?.name,
    each.matches('label, .rename, [data-winner], [data-ply], [data-game], [data-square], :is(li, tr) *')
        ? Object.keys(each.dataset) : each.ariaLabel ?? each.textContent,
].join()";

/// What the player would miss if a second press changed it. A refusal's message is no loss, nor
/// is the offer that makes room for it.
const STATE: &str = "[
    Object.entries(localStorage).sort(), $$('dialog, .name-form').map((each) => each.textContent),
    $$('h1, button:not(.offer *)').map((each) => each.textContent), $$('input').map((each) => each.checked), window.asked,
]";

const COUNT_FETCHES: &str = "window.fetching = 0, window.fetch = ((fetch) => (...request) =>
    (fetching++, fetch(...request).then((answer) => answer.clone().text().then(() => answer)).finally(() => fetching--))
)(fetch), 0";

impl Page {
    /// Fails unless two presses of each control leave what one did. Returns how many it found.
    /// Each takes a page load, so a gesture tries every other kind on a third of the screens, unless `CRAWL=all` is set.
    pub fn crawl(&self, screens: &[Screen], gesture: Gesture) -> usize {
        let is_whole = env::var("CRAWL").is_ok_and(|which| which == "all");
        let (mut tried, mut faults) = (HashSet::new(), 0);
        let is_ours = |&(index, _): &(usize, _)| is_whole || index % 3 == gesture as usize;
        for (_, screen) in screens.iter().enumerate().filter(is_ours) {
            screen.show(self);
            let mut is_untouched = true;
            let kinds: Vec<String> =
                serde_json::from_value(self.js(&format!("{CONTROLS}.map({KIND})"))).unwrap();
            for (index, name) in kinds.into_iter().enumerate() {
                if tried.insert(name.clone()) && (is_whole || tried.len() % 2 == 1) {
                    if !mem::take(&mut is_untouched) {
                        screen.show(self);
                    }
                    let [once, twice] = self.press_twice(&format!("{CONTROLS}[{index}]"), gesture);
                    if once != twice {
                        eprintln!(
                            "{gesture:?} twice on {name:?} in {}\n once: {once}\ntwice: {twice}",
                            screen.name
                        );
                        faults += 1;
                    }
                }
            }
        }
        assert_eq!(faults, 0, "controls on which a second press changed something");
        tried.len()
    }

    /// The state after each of two presses of an element.
    pub fn press_twice(&self, element: &str, gesture: Gesture) -> [Value; 2] {
        self.await_lazy_part();
        self.js(&format!("(() => {{ {} }})(), {COUNT_FETCHES}", scripts::HOLD_QUESTIONS));
        let spot = self.js(&format!(
            "((each) => (each.scrollIntoView({{ block: 'center' }}), each.focus(), each.getBoundingClientRect()))({element})"
        ));
        let middle =
            |from: &str, size: &str| spot[from].as_f64().unwrap() + spot[size].as_f64().unwrap() / 2.0;
        // A second on, so that it is no echo of the steps that led here.
        let first = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs_f64() + 1.0;
        [(first, 1), (first + 0.2, 2)].map(|(time, count)| {
            self.make(gesture, (middle("x", "width"), middle("y", "height")), time, count);
            self.expect("fetching", 0);
            self.js(
                "await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))), 0",
            );
            self.js(STATE)
        })
    }

    fn make(&self, gesture: Gesture, (x, y): (f64, f64), timestamp: f64, count: u8) {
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
            self.devtools(command, half);
        }
    }
}
