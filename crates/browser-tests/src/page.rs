//! A browser on the site, with blocking calls that wait on conditions.

use std::{
    mem,
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use fantoccini::{Client, error::CmdError, wd::WindowHandle};
use serde_json::{Value, json};

use crate::{Browser, Server, driver::Driver};

/// Tries until it succeeds. After twenty seconds, fails with the last complaint.
#[track_caller]
pub fn until<T>(mut attempt: impl FnMut() -> Result<T, String>) -> T {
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
    pub(crate) driver: Arc<Driver>,
    pub server: Server,
}

impl Page {
    /// A browser that has not yet been to the site.
    pub fn blank() -> Self {
        Self::blank_in(Browser::chosen(), Server::start())
    }

    /// As [`Page::blank`], with no animations.
    pub fn still() -> Self {
        let page = Self::blank();
        page.server.with(|site| site.script += crate::scripts::STILL);
        page
    }

    /// As [`Page::blank`], in a given browser, and with a server that other pages may share.
    pub fn blank_in(browser: Browser, server: Server) -> Self {
        Self { driver: Driver::take(browser), server }
    }

    /// Goes back to being a stranger to the site, in the same browser, with a new server.
    pub fn start_afresh(&mut self) {
        self.assert_no_errors();
        self.run(|_| self.driver.clear());
        self.server = Server::start();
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

    #[track_caller]
    pub fn visit(&self, link: &str) {
        self.go(link);
        self.await_game();
    }

    #[track_caller]
    pub fn reload(&self) {
        self.js("window.outgoing = true");
        self.run(|_| self.driver.reload());
        self.expect("typeof outgoing", "undefined");
        self.await_game();
    }

    /// Waits for the game to run, and to have taken the focus.
    #[track_caller]
    pub fn await_game(&self) {
        self.expect("!!document.activeElement.closest('[data-phase]') || document.body.innerText", true);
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

    fn enter(&self, attributes: &str) {
        let frame = format!("<iframe {attributes} style='border: 0'></iframe>");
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

    /// Closes this tab, and goes to another.
    pub fn close_tab(&self, then: &WindowHandle) {
        self.run(Client::close_window);
        self.switch(then);
    }

    pub(crate) fn evaluate(&self, expression: &str) -> Result<Value, String> {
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
                (taken > 0).then_some(()).ok_or(format!("no error with {words:?} in {:?}", site.errors))
            })
        });
    }
}

impl Drop for Page {
    fn drop(&mut self) {
        if thread::panicking() {
            self.describe();
        } else {
            self.assert_no_errors();
            self.driver.hand_on();
        }
    }
}
