//! Finding the spot to click, and the mouse's actions there. This takes two calls to the driver, and far
//! less work than WebDriver's own click on an element.

use std::time::Duration;

use fantoccini::actions::{
    Actions, InputSource, KeyAction, KeyActions, MOUSE_BUTTON_LEFT, MouseActions, PointerAction,
};
use serde_json::json;

use crate::Key;

#[derive(Clone, Copy, PartialEq)]
pub enum ClickKind {
    /// A key is pressed first, which tells the page that this click and the last are two.
    Deliberate,
    MaybeSecond,
}

pub fn by_selector(selector: &str) -> String {
    format!("$({})", json!(selector))
}

/// An expression for the visible button with this accessible name, or the label that holds it.
pub fn by_name(name: &str) -> String {
    format!(
        "[...($('dialog:modal') ?? document).querySelectorAll('button, label')].find((control) => {{
            const words = control.getAttribute('aria-label') ?? control.textContent.replace(/\\s+/g, ' ').trim();
            const fits = control.matches('label') ? words.includes({name}) : words === {name};
            return fits && control.checkVisibility({{ visibilityProperty: true }});
        }})",
        name = json!(name)
    )
}

/// An expression that scrolls to an element, and gives its middle, or else says why it cannot be clicked.
pub fn middle_of(element: &str) -> String {
    format!(
        "((target) => {{
            if (!target) return 'not there';
            const reach = () => {{
                const {{ x, y, width, height }} = target.getClientRects()[0] ?? new DOMRect();
                const spot = [Math.floor(x + width / 2), Math.floor(y + height / 2)];
                const top = document.elementFromPoint(...spot);
                return target.contains(top) ? spot : 'covered by ' + top?.cloneNode().outerHTML;
            }};
            if (typeof reach() == 'string') target.scrollIntoView({{ block: 'center', inline: 'nearest' }});
            window.awaitsClick = true;
            addEventListener('click', () => awaitsClick = false, {{ capture: true, once: true }});
            return reach();
        }})({element})"
    )
}

/// The driver takes one action from each device at a time, so the key is up before the button goes down.
pub fn click([x, y]: [f64; 2], kind: ClickKind) -> Actions {
    let click = |mouse: MouseActions| {
        mouse
            .then(PointerAction::MoveTo { duration: Some(Duration::ZERO), x, y })
            .then(PointerAction::Down { button: MOUSE_BUTTON_LEFT })
            .then(PointerAction::Up { button: MOUSE_BUTTON_LEFT })
    };
    let mouse = MouseActions::new("mouse".into());
    if kind == ClickKind::MaybeSecond {
        return click(mouse).into();
    }
    let value = Key::Control.into();
    let keys = KeyActions::new("keys".into()).then(KeyAction::Down { value }).then(KeyAction::Up { value });
    Actions::from(keys).and(click(mouse.pause(Duration::ZERO).pause(Duration::ZERO)))
}
