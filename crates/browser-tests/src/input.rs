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
        until(|| self.deliver_click(&self.find(Locator::Css(selector))));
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
        self.end_double_press();
        until(|| {
            let found = self.evaluate(&search)?;
            let id = found.as_object().and_then(|found| found.values().find_map(|id| id.as_str()));
            let id = id.ok_or(format!("no control named {name}"))?.to_owned();
            // WebKit's driver does not scroll within a dialog.
            self.evaluate(&format!("{search}?.scrollIntoView({{ block: 'nearest' }})"))?;
            self.deliver_click(&Element::from_element_id(self.driver.client.clone(), id.into()))
        });
    }

    /// Gives an error if the element has been replaced since it was found, as when the lazy part arrives.
    #[track_caller]
    fn deliver_click(&self, element: &Element) -> Result<(), String> {
        // WebKit's driver can answer before the page has had the click.
        let is_webkit = Browser::chosen() == Browser::WebKit;
        if is_webkit {
            self.js("window.awaited = true, addEventListener('click', () => awaited = false, { capture: true, once: true }), 0");
        }
        match self.driver.wait(element.click()) {
            Err(error) if error.is_stale_element_reference() => return Err(error.to_string()),
            other => other.unwrap(),
        }
        if is_webkit {
            self.expect("!window.awaited", true);
        }
        Ok(())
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
