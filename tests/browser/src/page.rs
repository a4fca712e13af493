//! A browser on the site, with blocking calls that wait on conditions.

use std::{
    fs, thread,
    time::{Duration, Instant},
};

use fantoccini::{
    Client, Locator,
    actions::{InputSource, KeyAction, KeyActions},
    elements::Element,
    error::CmdError,
    wd::WindowHandle,
};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{Server, driver::Driver};

/// Tries until it succeeds. After twenty seconds, fails with the last complaint.
#[track_caller]
pub(crate) fn until<T>(mut attempt: impl FnMut() -> Result<T, String>) -> T {
    let deadline = Instant::now() + Duration::from_secs(20);
    loop {
        match attempt() {
            Ok(value) => return value,
            Err(complaint) => assert!(Instant::now() < deadline, "{complaint}"),
        }
        thread::sleep(Duration::from_millis(10));
    }
}

pub struct Page {
    driver: Driver,
    pub server: Server,
    pub(crate) folder: TempDir,
}

impl Page {
    /// A browser that has not yet been to the site.
    pub fn blank() -> Self {
        let folder = TempDir::new().unwrap();
        Self { driver: Driver::start(folder.path()), server: Server::start(), folder }
    }

    /// The running game, at a link such as `?rules=ultimate`.
    pub fn open(link: &str) -> Self {
        Self::open_with("", link)
    }

    /// As [`Page::open`], with a script that runs first.
    pub fn open_with(script: &str, link: &str) -> Self {
        let page = Self::blank();
        page.server.with(|site| site.script += script);
        page.visit(link);
        page
    }

    #[track_caller]
    pub(crate) fn run<'a, T, F: Future<Output = Result<T, CmdError>>>(
        &'a self,
        call: impl FnOnce(&'a Client) -> F,
    ) -> T {
        self.driver.runtime.block_on(call(&self.driver.client)).unwrap()
    }

    /// Goes to an address within the site, whether or not a game starts there.
    pub fn go(&self, link: &str) {
        let url = self.server.url(link);
        self.run(|client| client.goto(&url));
    }

    #[track_caller]
    pub fn visit(&self, link: &str) {
        self.go(link);
        self.await_game();
    }

    #[track_caller]
    pub fn reload(&self) {
        self.assert_no_errors();
        self.js("window.outgoing = true");
        self.run(|_| self.driver.reload());
        self.expect("typeof outgoing", "undefined");
        self.await_game();
    }

    /// Waits for the game to run, and to have taken the focus.
    #[track_caller]
    pub fn await_game(&self) {
        self.expect("!!document.activeElement.closest('[data-phase]')", true);
    }

    /// From `blank.html`, goes into a frame on the site, as windows cannot be
    /// made as small as a phone.
    pub fn enter_frame(&self, (width, height): (u32, u32), link: &str) {
        let frame =
            format!("<iframe src='./{link}' width={width} height={height} style='border: 0'></iframe>");
        self.js(&format!("document.body.innerHTML = {}", json!(frame)));
        self.expect("!!frames[0].document.querySelector('.board')", true);
        self.run(|client| client.enter_frame(0));
    }

    /// Opens another tab on the game and stays in it. Returns both tabs.
    pub fn second_tab(&self) -> [WindowHandle; 2] {
        // In a window of its own, as WebKit's driver never brings a tab into view.
        let tabs = [self.run(Client::window), self.run(|client| client.new_window(false)).handle];
        self.switch(&tabs[1]);
        self.visit("");
        tabs
    }

    pub fn switch(&self, tab: &WindowHandle) {
        self.run(|client| client.switch_to_window(tab.clone()));
    }

    fn evaluate(&self, expression: &str) -> Result<Value, String> {
        let script = format!(
            "const $ = (selector) => document.querySelector(selector);
            const $$ = (selector) => [...document.querySelectorAll(selector)];
            return (async () => ({expression}))();"
        );
        self.driver
            .runtime
            .block_on(self.driver.client.execute(&script, vec![]))
            .map_err(|cause| cause.to_string())
    }

    /// The value of an expression, which may use `await`, `$` and `$$`.
    #[track_caller]
    pub fn js(&self, expression: &str) -> Value {
        self.evaluate(expression).unwrap_or_else(|cause| panic!("{expression}: {cause}"))
    }

    /// Waits for an expression to have a value.
    #[track_caller]
    pub fn expect(&self, expression: &str, wanted: impl Into<Value>) {
        let wanted = wanted.into();
        until(|| match self.evaluate(expression)? {
            found if found == wanted => Ok(()),
            found => Err(format!("{expression}\n  is     {found}\n  wanted {wanted}")),
        });
    }

    /// Waits for some element that a selector finds to hold these words.
    #[track_caller]
    pub fn expect_text(&self, selector: &str, words: &str) {
        let text = format!("$$({}).map((element) => element.textContent).join('|')", json!(selector));
        until(|| match self.evaluate(&text)? {
            Value::String(found) if found.contains(words) => Ok(()),
            found => Err(format!("{selector} says {found}, without {words:?}")),
        });
    }

    /// Waits for a selector to find this many elements.
    #[track_caller]
    pub fn expect_count(&self, selector: &str, count: usize) {
        self.expect(&format!("$$({}).length", json!(selector)), count);
    }

    #[track_caller]
    fn find(&self, locator: Locator) -> Element {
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

    pub fn finish_animations(&self) {
        self.js("document.getAnimations().forEach((each) => each.finish()), 0");
    }

    /// The page as it looks a second and a half into its animations.
    pub fn screenshot(&self) -> Vec<u8> {
        self.js("document.getAnimations().forEach((each) => (each.pause(), each.currentTime = 1500)), 0");
        let picture = self.run(Client::screenshot);
        self.finish_animations();
        picture
    }

    #[track_caller]
    fn assert_no_errors(&self) {
        assert_eq!(self.js("window.errors ?? []"), json!([]), "the page reported errors");
    }
}

impl Drop for Page {
    fn drop(&mut self) {
        if !thread::panicking() {
            self.assert_no_errors();
        }
    }
}
