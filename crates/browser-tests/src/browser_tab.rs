//! A browser on a test server, with blocking calls that wait on conditions. It knows nothing of the game.

use std::{cell::Cell, fs, mem, sync::Arc, thread};

use fantoccini::{
    Client, Locator,
    actions::{InputSource, KeyAction, KeyActions},
    error::CmdError,
    wd::WindowHandle,
};
use serde_json::{Value, json};

use crate::{
    BrowserKind, Server,
    aim::{self, ClickKind},
    chromium::DevTools,
    driver::WebDriver,
    until,
};

/// A script that lets the page run the tasks that it has queued.
pub(crate) const NEXT_TASK: &str = "await new Promise((done) => setTimeout(done))";

pub struct BrowserTab {
    driver: Arc<WebDriver>,
    pub server: Server,
    /// Whether the test has changed the tab itself, or opened another, so that no later test can use it.
    is_altered: Cell<bool>,
}

impl BrowserTab {
    pub(crate) fn new(browser: BrowserKind, server: Server) -> Self {
        Self { driver: WebDriver::take(browser), server, is_altered: Cell::new(false) }
    }

    pub(crate) fn start_afresh(&mut self) {
        self.assert_no_errors();
        self.run(|_| self.driver.replace_tabs());
        self.server = Server::start();
    }

    pub(crate) fn cut_power(&mut self) {
        self.assert_no_errors();
        self.driver = self.driver.kill_and_restart();
    }

    /// Waits until the whole Chromium has put this site's `localStorage` on disk for the first time.
    pub fn await_store_on_disk(&self) {
        let folder = self.driver.profile().join("Default/Local Storage/leveldb");
        let origin = self.js("location.origin");
        until(|| {
            let files = fs::read_dir(&folder).into_iter().flatten().flatten();
            let mut contents = files.filter_map(|file| fs::read(file.path()).ok());
            let has_site =
                |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).contains(origin.as_str().unwrap());
            if contents.any(has_site) {
                Ok(())
            } else {
                Err(format!("nothing of {origin} is in {}", folder.display()))
            }
        });
    }

    #[track_caller]
    fn run<'a, T, F: Future<Output = Result<T, CmdError>>>(
        &'a self,
        call: impl FnOnce(&'a Client) -> F,
    ) -> T {
        self.driver.wait(call(&self.driver.client)).unwrap()
    }

    /// Goes to an address within the site, whether or not a game starts there.
    pub fn go(&self, link: &str) {
        self.go_to_url(&self.server.url(link));
    }

    /// Opens the site's page from the disk, with no server.
    pub fn go_as_file(&self) {
        let index = self.server.with(|site| site.folder.join("index.html"));
        self.go_to_url(&format!("file://{}", index.display()));
    }

    pub fn go_to_url(&self, url: &str) {
        self.run(|client| client.goto(url));
    }

    /// Presses the browser's Back button.
    pub fn back(&self) {
        self.run(Client::back);
    }

    /// Loads the address again, and waits for the old page to go.
    #[track_caller]
    pub(crate) fn refresh(&self) {
        self.js("window.outgoing = true");
        self.run(|_| self.driver.reload());
        self.expect("typeof outgoing", "undefined");
    }

    /// From `blank.html`, goes into a frame on the site, as windows cannot be
    /// made as small as a phone.
    pub fn enter_frame(&self, (width, height): (u32, u32), link: &str) {
        self.enter(&format!("src='./{link}' width={width} height={height}"));
    }

    /// From `blank.html`, goes into a frame on the site that may do only this much.
    pub fn enter_sandbox(&self, allowed: &str) {
        self.enter(&format!("src=./ width=800 height=600 sandbox='{allowed}'"));
    }

    /// Resizes the frame that the game is in.
    pub fn resize_frame(&self, (width, height): (u32, u32)) {
        self.js(&format!("frameElement.width = {width}, frameElement.height = {height}"));
        self.expect("[innerWidth, innerHeight]", [width, height]);
    }

    fn enter(&self, attributes: &str) {
        let frame = format!("<iframe {attributes} style='border: 0'></iframe>");
        self.js(&format!("document.body.innerHTML = {}", json!(frame)));
        self.expect("!!frames[0].document.querySelector('.board, [data-phase]')", true);
        self.run(|client| client.enter_frame(0));
    }

    /// Opens another tab and stays in it. Returns both tabs.
    pub(crate) fn open_another(&self) -> [WindowHandle; 2] {
        self.is_altered.set(true);
        // In a window of its own, as WebKit's driver never brings a tab into view.
        let tabs = [self.run(Client::window), self.run(|client| client.new_window(false)).handle];
        self.switch(&tabs[1]);
        tabs
    }

    pub fn switch(&self, tab: &WindowHandle) {
        self.run(|client| client.switch_to_window(tab.clone()));
    }

    /// Closes this tab, and goes to another.
    pub fn close_tab(&self, then: &WindowHandle) {
        self.run(Client::close_window);
        self.switch(then);
    }

    fn evaluate(&self, expression: &str) -> Result<Value, String> {
        let script = format!(
            "const $ = (selector) => document.querySelector(selector);
            const $$ = (selector) => [...document.querySelectorAll(selector)];
            return (async () => ({expression}))();"
        );
        self.driver.wait(self.driver.client.execute(&script, vec![])).map_err(|cause| cause.to_string())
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

    /// A click that is meant, however soon it comes after the last.
    #[track_caller]
    pub fn click(&self, selector: &str) {
        self.click_on(&aim::by_selector(selector), ClickKind::Deliberate);
    }

    /// A click that the page may take for the second half of a double click.
    #[track_caller]
    pub fn click_at_once(&self, selector: &str) {
        self.click_on(&aim::by_selector(selector), ClickKind::MaybeSecond);
    }

    /// Clicks the visible button with this accessible name, or the label that holds it.
    #[track_caller]
    pub fn press(&self, name: &str) {
        self.click_on(&aim::by_name(name), ClickKind::Deliberate);
    }

    /// Waits until the element is there with nothing over it, and clicks its middle with the mouse.
    #[track_caller]
    fn click_on(&self, element: &str, kind: ClickKind) {
        let spot = until(|| match self.evaluate(&aim::middle_of(element))? {
            Value::String(obstacle) => Err(format!("{obstacle}: {element}")),
            spot => Ok(serde_json::from_value(spot).unwrap()),
        });
        self.run(|client| client.perform_actions(aim::click(spot, kind)));
        // WebKit's driver can answer before the page has had the click.
        if self.driver.browser == BrowserKind::WebKit {
            self.expect("!window.awaitsClick", true);
        }
    }

    /// Presses keys, one after another, on whatever has the focus.
    pub fn keys(&self, keys: &str) {
        let strokes = keys.chars().flat_map(|value| [KeyAction::Down { value }, KeyAction::Up { value }]);
        self.run(|client| {
            client.perform_actions(strokes.fold(KeyActions::new("keys".into()), KeyActions::then))
        });
    }

    /// Replaces a field's text, by script, as drivers cannot type every character.
    pub fn fill(&self, selector: &str, text: &str) {
        self.expect_count(selector, 1);
        let field = format!("Object.assign($({}), {{ value: {} }})", json!(selector), json!(text));
        // Typing can change the layout, which must be settled before the next click is aimed.
        let input = "new Event('input', { bubbles: true })";
        self.js(&format!("{field}.dispatchEvent({input}), {NEXT_TASK}, {NEXT_TASK}"));
    }

    /// Chooses a file with these contents in the page's file field.
    pub fn upload(&self, contents: impl AsRef<[u8]>) {
        let path = self.driver.folder.join("upload.json");
        fs::write(&path, contents).unwrap();
        self.expect_count("input[type=file]", 1);
        let field = self.run(|client| client.find(Locator::Css("input[type=file]")));
        self.run(|_| field.send_keys(path.to_str().unwrap()));
    }

    /// Only Chromium has this, so no test with `any_browser` in its name may emulate or download.
    #[track_caller]
    pub fn devtools(&self, command: &str, parameters: Value) -> Value {
        self.is_altered.set(true);
        self.run(|client| client.issue_cmd(DevTools(json!({ "cmd": command, "params": parameters }))))
    }

    pub fn emulate_screen(&self, (width, height): (u32, u32), scale: u32) {
        let screen =
            json!({ "width": width, "height": height, "deviceScaleFactor": scale, "mobile": width < 700 });
        self.devtools("Emulation.setDeviceMetricsOverride", screen);
    }

    pub fn emulate_media(&self, feature: &str, value: &str) {
        self.devtools(
            "Emulation.setEmulatedMedia",
            json!({ "features": [{ "name": feature, "value": value }] }),
        );
    }

    /// The name and the text of the file that was downloaded.
    pub fn download(&self) -> (String, String) {
        until(|| {
            let mut files = fs::read_dir(&self.driver.folder).unwrap().flatten();
            let file =
                files.find(|file| file.path().extension().is_some_and(|extension| extension == "json"));
            let file = file.ok_or("nothing was downloaded")?;
            let text = fs::read_to_string(file.path())
                .ok()
                .filter(|text| !text.is_empty())
                .ok_or("an empty download")?;
            Ok((file.file_name().into_string().unwrap(), text))
        })
    }

    pub fn finish_animations(&self) {
        self.js("document.getAnimations().forEach((each) => each.finish()), 0");
    }

    /// The page as it looks a second and a half into its animations.
    pub fn screenshot(&self) -> Vec<u8> {
        let picture = self.screenshot_at(1500);
        self.finish_animations();
        picture
    }

    /// The page with its animations held at so many milliseconds.
    pub fn screenshot_at(&self, moment: u32) -> Vec<u8> {
        self.js(&format!(
            "document.getAnimations().forEach((each) => (each.pause(), each.currentTime = {moment})), 0"
        ));
        self.run(Client::screenshot)
    }

    /// The errors of every page and tab so far. Any that a test leaves untaken fail it.
    pub fn take_errors(&self) -> Vec<String> {
        let unsent = serde_json::from_value(self.js("window.unsentErrors?.splice(0) ?? []")).unwrap();
        [self.server.with(|site| mem::take(&mut site.errors)), unsent].concat()
    }

    fn assert_no_errors(&self) {
        let errors = self.take_errors();
        assert!(errors.is_empty(), "the page reported errors: {errors:?}");
    }

    /// Prints what a failed test leaves behind, as a rare failure may not come again. It must not panic.
    fn describe(&self) {
        let words =
            self.driver.try_wait(self.driver.client.execute("return document.body.innerText", vec![]));
        let (errors, served) = self.server.with(|site| (site.errors.clone(), site.served.clone()));
        let latest = Vec::from_iter(served.iter().rev().take(30).map(|(name, _)| name));
        eprintln!("The page says: {words:?}\nErrors: {errors:?}\nServed, latest first: {latest:?}");
    }

    /// Waits for an error with these words, and takes each that has them.
    #[track_caller]
    pub fn expect_error(&self, words: &str) {
        until(|| {
            self.server.with(|site| {
                let taken = site.errors.extract_if(.., |error| error.contains(words)).count();
                if taken == 0 {
                    return Err(format!("no error with {words:?} in {:?}", site.errors));
                }
                Ok(())
            })
        });
    }
}

impl Drop for BrowserTab {
    fn drop(&mut self) {
        if thread::panicking() {
            self.describe();
        } else {
            self.assert_no_errors();
            self.driver.hand_on(self.is_altered.get(), &self.server.url("blank.html"));
        }
    }
}
