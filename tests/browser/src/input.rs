//! Clicking and typing, as a player does.

use std::fs;

use fantoccini::{
    Locator,
    actions::{InputSource, KeyAction, KeyActions},
    elements::Element,
};
use serde_json::json;

use crate::{Page, until};

impl Page {
    #[track_caller]
    pub(crate) fn find(&self, locator: Locator) -> Element {
        until(|| {
            self.driver
                .runtime
                .block_on(self.driver.client.find(locator))
                .map_err(|_| format!("no {locator:?}"))
        })
    }

    #[track_caller]
    pub fn click(&self, selector: &str) {
        let element = self.find(Locator::Css(selector));
        self.run(|_| element.click());
    }

    /// Clicks the button with this accessible name, or the label that starts with it.
    #[track_caller]
    pub fn press(&self, name: &str) {
        let button =
            format!("button[@aria-label='{name}' or not(@aria-label) and normalize-space()='{name}']");
        let in_reach = "[ancestor::dialog or not(//dialog)]";
        let path = format!("//{button}{in_reach} | //label[starts-with(normalize-space(), '{name}')]");
        let element = self.find(Locator::XPath(&path));
        // WebKit's driver does not scroll within a dialog.
        self.run(|client| {
            client.execute("arguments[0].scrollIntoView({ block: 'nearest' })", vec![json!(element)])
        });
        self.run(|_| element.click());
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
        let path = self.folder.path().join("upload.json");
        fs::write(&path, contents).unwrap();
        let field = self.find(Locator::Css("input[type=file]"));
        self.run(|_| field.send_keys(path.to_str().unwrap()));
    }
}
