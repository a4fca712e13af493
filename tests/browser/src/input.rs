//! Clicking and typing, as a player does.

use std::fs;

use fantoccini::{
    Locator,
    actions::{InputSource, KeyAction, KeyActions},
    elements::Element,
};
use serde_json::json;

use crate::{Browser, Key, Page, until};

impl Page {
    #[track_caller]
    pub(crate) fn find(&self, locator: Locator) -> Element {
        until(|| self.driver.wait(self.driver.client.find(locator)).map_err(|_| format!("no {locator:?}")))
    }

    /// A click that is meant, however soon it comes after the last.
    #[track_caller]
    pub fn click(&self, selector: &str) {
        self.end_double_press();
        self.click_at_once(selector);
    }

    /// A click that the page may take for the second half of a double click.
    #[track_caller]
    pub fn click_at_once(&self, selector: &str) {
        let element = self.find(Locator::Css(selector));
        self.deliver_click(&element);
    }

    /// Clicks the visible button with this accessible name, or the label that holds it.
    #[track_caller]
    pub fn press(&self, name: &str) {
        let search = format!(
            "[...($('dialog:modal') ?? document).querySelectorAll('button, label')].find((control) => {{
                const words = control.getAttribute('aria-label') ?? control.textContent.replace(/\\s+/g, ' ').trim();
                const fits = control.matches('label') ? words.includes({name}) : words === {name};
                return fits && control.checkVisibility({{ visibilityProperty: true }});
            }})",
            name = json!(name)
        );
        let found =
            until(|| self.evaluate(&search)?.as_object().cloned().ok_or(format!("no control named {name}")));
        let id = found.values().find_map(|id| id.as_str()).unwrap().to_owned();
        let element = Element::from_element_id(self.driver.client.clone(), id.into());
        // WebKit's driver does not scroll within a dialog.
        self.run(|client| {
            client.execute("arguments[0].scrollIntoView({ block: 'nearest' })", vec![json!(element)])
        });
        self.end_double_press();
        self.deliver_click(&element);
    }

    /// WebKit's driver can answer before the page has had the click.
    #[track_caller]
    fn deliver_click(&self, element: &Element) {
        if Browser::chosen() != Browser::WebKit {
            return self.run(|_| element.click());
        }
        self.js("window.awaited = true, addEventListener('click', () => awaited = false, { capture: true, once: true }), 0");
        self.run(|_| element.click());
        self.expect("!window.awaited", true);
    }

    /// Any key between two presses tells the page that they are two.
    fn end_double_press(&self) {
        self.keys(&Key::Control);
    }

    /// Presses keys, one after another, on whatever has the focus.
    pub fn keys(&self, keys: &str) {
        let strokes = keys.chars().flat_map(|value| [KeyAction::Down { value }, KeyAction::Up { value }]);
        self.run(|client| {
            client.perform_actions(strokes.fold(KeyActions::new("keys".into()), KeyActions::then))
        });
    }

    /// Chooses a file with these contents in the page's file field.
    pub fn upload(&self, contents: impl AsRef<[u8]>) {
        let path = self.driver.folder.join("upload.json");
        fs::write(&path, contents).unwrap();
        let field = self.find(Locator::Css("input[type=file]"));
        self.run(|_| field.send_keys(path.to_str().unwrap()));
    }
}
