//! The one rule for a second press: within half a second, at the same spot or of the same key, it
//! never works something that the first press put there, uncovered or moved the focus to. Nor does
//! it work the same control again, unless that is marked `data-repeats`.
//!
//! A button that presses itself when its time is up counts as a first press, at every spot that it covered.
//!
//! The rule listens above every component, so no control has to guard itself.

use std::{cell::RefCell, rc::Rc};

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{DomRect, Element, Event, KeyboardEvent, MouseEvent};

use super::calendar;

/// In milliseconds.
const SOON: f64 = 500.0;

/// How far a finger strays between two taps, in pixels.
const NEAR: i32 = 24;

const CONTROLS: &str = "button, label, a, input, textarea, select, summary, dialog";
const REPEATING: &str = "[data-repeats], input[type=text], textarea";

/// What a press may move the focus to, while its own control stays.
const GIVEN_FOCUS: &str = "[data-focus-fallback], [data-square], input, select";

const EVENTS: [&str; 8] =
    ["pointerdown", "mousedown", "pointerup", "mouseup", "click", "keydown", "keyup", "beforeinput"];

thread_local! {
    /// Where a button pressed itself and when, until the player next presses something.
    static AUTOMATIC: RefCell<Option<(DomRect, f64)>> = RefCell::default();
}

/// Notes that the button which a selector finds, if any, is pressing itself now.
pub fn note_automatic_press(selector: &str) {
    AUTOMATIC
        .set(super::find(selector).map(|button| (button.get_bounding_client_rect(), calendar::uptime())));
}

fn is_late_for_automatic_press(pointer: &MouseEvent) -> bool {
    AUTOMATIC.with_borrow(|automatic| {
        let Some((area, time)) = automatic else { return false };
        pointer.time_stamp() - time < SOON
            && (area.left()..area.right()).contains(&pointer.client_x().into())
            && (area.top()..area.bottom()).contains(&pointer.client_y().into())
    })
}

#[derive(PartialEq)]
enum PressSource {
    Pointer(i32, i32),
    Key(String),
}

struct Press {
    input: PressSource,
    time: f64,
    control: Option<Element>,
    /// What the control said then, as one element can be given another job.
    job: Option<String>,
}

fn job(control: &Element) -> Option<String> {
    let name = control.get_attribute("data-square").or_else(|| control.get_attribute("aria-label"));
    // A dialog's text changes while it stays the same dialog.
    if name.is_some() || control.tag_name() == "DIALOG" { name } else { control.text_content() }
}

fn matches(control: Option<&Element>, selector: &str) -> bool {
    control.is_some_and(|control| control.matches(selector) == Ok(true))
}

impl Press {
    fn new(input: PressSource, event: &Event) -> Self {
        let control = super::target(event, CONTROLS);
        Self { input, time: event.time_stamp(), job: control.as_ref().and_then(job), control }
    }

    fn echoes(&self, first: &Self) -> bool {
        let alike = match (&first.input, &self.input) {
            (PressSource::Pointer(x, y), PressSource::Pointer(near_x, near_y)) => {
                (x - near_x).abs().max((y - near_y).abs()) <= NEAR
            }
            (one, other) => one == other,
        };
        alike && self.time - first.time < SOON && !self.is_deliberate_after(first)
    }

    /// Whether the first control still stands as it did, and this press is on a neighbour that was
    /// there all along, or on the same control if that repeats.
    fn is_deliberate_after(&self, first: &Self) -> bool {
        let Some(earlier) = &first.control else { return true };
        let stands = match first.input {
            PressSource::Pointer(x, y) => control_at(x, y).as_ref() == Some(earlier),
            PressSource::Key(_) => {
                let dialog = |control: &Element| control.closest("dialog").ok().flatten();
                earlier.is_connected()
                    && self.control.as_ref().is_some_and(|control| dialog(control) == dialog(earlier))
                    && (self.control == first.control || !matches(self.control.as_ref(), GIVEN_FOCUS))
            }
        };
        stands
            && job(earlier) == first.job
            && (self.control != first.control || matches(Some(earlier), REPEATING))
    }
}

fn control_at(x: i32, y: i32) -> Option<Element> {
    super::document()?.element_from_point(x as f32, y as f32)?.closest(CONTROLS).ok()?
}

#[derive(Default)]
struct Guard {
    last: Option<Press>,
    /// A pointer that is down. It may yet turn out to be a scroll.
    pending: Option<Press>,
    /// The press under way is an echo.
    swallowing: bool,
}

impl Guard {
    /// Whether the event belongs to an echo.
    fn hear(&mut self, event: &Event) -> bool {
        match event.type_().as_str() {
            "pointerdown" => {
                let pointer: &MouseEvent = event.unchecked_ref();
                let press = Press::new(PressSource::Pointer(pointer.client_x(), pointer.client_y()), event);
                self.swallowing = self.is_echo(&press) || is_late_for_automatic_press(pointer);
                if !self.swallowing {
                    AUTOMATIC.set(None);
                }
                self.pending = if self.swallowing { None } else { Some(press) };
                self.swallowing
            }
            "click" => {
                if let Some(press) = self.pending.take() {
                    self.last = Some(Press { time: event.time_stamp(), ..press });
                }
                std::mem::take(&mut self.swallowing)
            }
            "keydown" => self.hear_key(event.unchecked_ref()),
            "keyup" => std::mem::take(&mut self.swallowing),
            // A press that follows typing is deliberate.
            "beforeinput" => {
                self.last = None;
                false
            }
            _ => self.swallowing,
        }
    }

    fn hear_key(&mut self, event: &KeyboardEvent) -> bool {
        let key = event.key();
        let presses = matches!(key.as_str(), "Enter" | " " | "Escape");
        let press = Press::new(PressSource::Key(key), event);
        // A key that is held down stays one press for as long as it is held.
        if event.repeat()
            && let Some(last) = &mut self.last
        {
            last.time = press.time;
        }
        self.swallowing = presses && self.is_echo(&press);
        if !self.swallowing {
            self.last = Some(press);
            AUTOMATIC.set(None);
        }
        self.swallowing
    }

    fn is_echo(&self, press: &Press) -> bool {
        self.last.as_ref().is_some_and(|last| press.echoes(last))
    }
}

/// Enforces the rule until the result is dropped.
pub fn enforce() -> Vec<EventListener> {
    let Some(window) = super::window() else { return Vec::new() };
    let guard: Rc<RefCell<Guard>> = Rc::default();
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let listen = |name: &'static str| {
        let guard = guard.clone();
        EventListener::new_with_options(&window, name, options, move |event| {
            if event.is_trusted() && guard.borrow_mut().hear(event) {
                event.prevent_default();
                event.stop_propagation();
            }
        })
    };
    EVENTS.into_iter().map(listen).collect()
}
