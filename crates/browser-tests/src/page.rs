//! Playing and reading the game, by the names that the page promises.

use std::ops::Deref;

use fantoccini::wd::WindowHandle;
use serde_json::{Value, json};

use crate::{BrowserKind, BrowserTab, Key, Server, browser_tab::NEXT_TASK, scripts};

pub const PHASE: &str = "$('[data-phase]').dataset.phase";

/// From either opener: one round that the bee wins, as moves from that opener.
pub const BEE_WINS: [&str; 2] = ["1 4 2 5 3", "4 1 5 2 9 3"];

pub const DRAW: &str = "1 2 3 5 4 6 8 7 9";

/// The guided game's moves, each with the reply to it.
const LESSON: [(u8, u8); 8] =
    [(51, 15), (52, 25), (53, 35), (47, 74), (48, 84), (49, 96), (61, 16), (65, 14)];

/// English with every entry half as long again.
const PSEUDO_LANGUAGE: &str =
    "site.catalogue = Object.fromEntries(Object.entries(site.catalogue).map(([key, text]) =>
    [key, text.replace(/(?<!{{[a-z]*)[aeiou]/g, '$&$&')])), document.documentElement.lang = 'en-XA'";

/// The game in a browser's tab, whose calls it also has.
pub struct Page(BrowserTab);

impl Deref for Page {
    type Target = BrowserTab;

    fn deref(&self) -> &BrowserTab {
        &self.0
    }
}

impl Page {
    /// A browser that has not yet been to the site. The game will have no animations and no offline copy,
    /// which would be most of a test's cost.
    pub fn blank() -> Self {
        Self::blank_in(BrowserKind::chosen(), Server::start())
    }

    /// As [`Page::blank`], with the animations.
    pub fn animated() -> Self {
        let page = Self::blank();
        page.server.with(|site| site.animations = true);
        page
    }

    /// As [`Page::blank`], with the service worker that keeps the offline copy.
    pub fn with_service_worker() -> Self {
        let page = Self::blank();
        page.server.with(|site| site.service_worker = true);
        page
    }

    /// As [`Page::blank`], for what the headless shell lacks, and for measuring what players get.
    pub fn in_whole_chromium() -> Self {
        Self::blank_in(BrowserKind::Chromium, Server::start())
    }

    /// As [`Page::blank`], in a given browser, and with a server that other pages may share.
    pub fn blank_in(browser: BrowserKind, server: Server) -> Self {
        Self(BrowserTab::new(browser, server))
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

    /// Goes back to being a stranger to the site, in the same browser, with a new server.
    pub fn start_afresh(&mut self) {
        self.0.start_afresh();
    }

    #[track_caller]
    pub fn visit(&self, link: &str) {
        self.go(link);
        self.await_game();
    }

    #[track_caller]
    pub fn reload(&self) {
        self.refresh();
        self.await_game();
    }

    /// Waits for the game to run, and to have taken the focus.
    #[track_caller]
    pub fn await_game(&self) {
        self.expect("!!document.activeElement.closest('[data-phase]') || document.body.innerText", true);
    }

    /// Opens another tab on the game and stays in it. Returns both tabs.
    pub fn second_tab(&self) -> [WindowHandle; 2] {
        let tabs = self.open_another();
        self.visit("");
        tabs
    }

    /// Clicks squares, given by their numbers.
    #[track_caller]
    pub fn play(&self, squares: &str) {
        for (index, square) in squares.split_whitespace().enumerate() {
            let selector = format!("[data-square='{square}']");
            // Or the first could be taken for a second press of a button that was over it.
            if index == 0 {
                self.click(&selector);
            } else {
                self.click_at_once(&selector);
            }
        }
    }

    #[track_caller]
    pub fn win_round_for_bee(&self) {
        self.expect(PHASE, "playing");
        let sunflower_opens = self.js("$('[data-phase]').dataset.turn") == "sunflower";
        self.play(BEE_WINS[usize::from(sunflower_opens)]);
    }

    /// Three rounds, from an empty board to the champion's screen.
    #[track_caller]
    pub fn win_tournament_for_bee(&self) {
        for round in 0..3 {
            if round > 0 {
                self.press("Next round");
            }
            self.win_round_for_bee();
        }
        self.expect(PHASE, "champion");
    }

    /// Presses Resign, and confirms it.
    #[track_caller]
    pub fn resign(&self) {
        self.press("Resign");
        self.expect_status("do you give up");
        self.press("Resign");
        self.expect_count("[data-bar] [data-safe]", 0);
    }

    pub fn rename(&self, seat: &str, name: &str) {
        self.click(&format!("[data-seat={seat}] [aria-label^=Rename]"));
        self.fill(&format!("[data-seat={seat}] input"), name);
        self.keys(&Key::Enter);
        self.expect_count(".name-form input:not([aria-invalid])", 0);
    }

    /// Lets the held timers of up to this many milliseconds run. After a slow render Yew leaves the effects,
    /// which set the timers, to a later task; so those go first.
    pub fn elapse(&self, milliseconds: u32) {
        self.js(&format!("{NEXT_TASK}, {NEXT_TASK}, elapse({milliseconds}), {NEXT_TASK}, 0"));
    }

    /// Lets the page fetch the parts that it loads when idle, and waits for the last.
    pub fn await_lazy_parts(&self) {
        self.elapse(2000);
        self.expect_fetched("/lazy-tablet");
    }

    /// Waits until the page has had an answer, good or bad, for an address that a regular expression matches.
    #[track_caller]
    pub fn expect_fetched(&self, pattern: &str) {
        let names = "performance.getEntriesByType('resource').map(({ name }) => name)";
        self.expect(&format!("{names}.some((name) => new RegExp('{pattern}').test(name))"), true);
    }

    /// Waits for a board, written as `b`, `s` and `.` in the order of the squares' numbers.
    #[track_caller]
    pub fn expect_board(&self, marks: &str) {
        self.expect("$$('[data-square]').map((square) => square.dataset.mark?.[0] ?? '.').join('')", marks);
    }

    #[track_caller]
    pub fn expect_turn(&self, seat: &str) {
        self.expect("$('[data-phase]').dataset.turn", seat);
    }

    #[track_caller]
    pub fn expect_rounds(&self, rounds: [u32; 2]) {
        self.expect("$$('[data-seat] [data-rounds]').map((each) => +each.dataset.rounds)", rounds);
    }

    #[track_caller]
    pub fn expect_tournaments(&self, wins: [u32; 2]) {
        self.expect("$$('[data-seat] [data-tournaments]').map((each) => +each.dataset.tournaments)", wins);
    }

    #[track_caller]
    pub fn expect_names(&self, names: [&str; 2]) {
        self.expect("$$('[data-seat] .name').map((name) => name.textContent)", names);
    }

    #[track_caller]
    pub fn expect_status(&self, words: &str) {
        self.expect_text("[role=status]", words);
    }

    #[track_caller]
    pub fn expect_alert(&self, words: &str) {
        self.expect_text("[data-phase] [role=alert]", words);
    }

    /// All of `localStorage`.
    pub fn stored(&self) -> Value {
        self.js("Object.fromEntries(Object.entries(localStorage))")
    }

    /// Waits until the journal in IndexedDB has this text, or has it no more.
    #[track_caller]
    pub fn expect_journalled(&self, text: &str, is_there: bool) {
        self.expect(&format!("({}).includes({})", scripts::READ_JOURNAL, json!(text)), is_there);
    }

    /// Kills the browser, and starts it again on what had reached the disk. It is then on a blank tab.
    pub fn cut_power(&mut self) {
        self.0.cut_power();
    }

    pub fn lay_store(&self, entries: &Value) {
        self.js(&format!("Object.entries({entries}).forEach((entry) => localStorage.setItem(...entry)), 0"));
    }

    /// Writes entries from a page with no game on it, and then opens the game.
    pub fn visit_with_store(&self, entries: &Value, link: &str) {
        self.go("blank.html");
        self.lay_store(entries);
        self.visit(link);
    }

    /// Puts the page in a language, or with `long` in a made-up one, leaving all else as it is.
    pub fn speak(&self, tag: &str) {
        self.js(&format!("await site.useLanguage('{}'), 0", if tag == "long" { "en" } else { tag }));
        if tag == "long" {
            self.js(PSEUDO_LANGUAGE);
        }
        self.js("dispatchEvent(new Event('visibilitychange')), await 0, 0");
    }

    /// Makes the page's clock stand at a time, such as `2027-01-04T12:00`.
    pub fn set_date(&self, time: &str) {
        self.js(&scripts::standing_clock(time));
    }

    #[track_caller]
    pub fn open_puzzle(&self, time: &str) {
        self.set_date(time);
        self.press("Puzzle");
        self.expect_text("h1", "Win in");
    }

    /// Follows the hints until the puzzle is solved.
    #[track_caller]
    pub fn solve_puzzle(&self) {
        while self.js("$('h1').textContent.includes('Solved')") == false {
            self.press("Hint");
            self.click(".advised");
            self.expect("!!$('.festive, [data-square]:not([aria-disabled])')", true);
        }
    }

    /// Plays the guided game's first moves.
    #[track_caller]
    pub fn follow_lesson(&self, steps: usize) {
        for (square, reply) in &LESSON[..steps] {
            self.play(&square.to_string());
            self.expect_count(&format!("[data-square='{reply}'][data-mark]"), 1);
        }
    }

    /// Starts a match as Ann, from `New game`, and returns the link's fragment.
    #[track_caller]
    pub fn invite(&self, rules: &str) -> String {
        self.press("New game");
        self.press("A friend");
        self.press(rules);
        self.fill("input[name=bee]", "Ann");
        self.press("Start");
        self.invitation()
    }

    /// The link's fragment. Each device has a server of its own, to open it on.
    #[track_caller]
    pub fn invitation(&self) -> String {
        self.expect_count("[data-invite]", 1);
        self.js("new URL($('[data-invite]').dataset.invite).hash").as_str().unwrap().into()
    }

    /// The fragment of the link that carries the game as it stands.
    #[track_caller]
    pub fn move_link(&self) -> String {
        self.expect_count("[data-move-link]", 1);
        self.js("new URL($('[data-move-link]').dataset.moveLink).hash").as_str().unwrap().into()
    }

    /// As a link is opened from a chat, in a page of its own.
    #[track_caller]
    pub fn open_move_link(&self, fragment: &str) {
        self.go("blank.html");
        self.visit(fragment);
        self.expect(&format!("location.hash != '{fragment}' && !!$('[data-step]')"), true);
    }

    #[track_caller]
    pub fn join(&self, fragment: &str, name: &str) {
        self.visit(fragment);
        self.fill("input[name=guest]", name);
        self.press("Join");
    }

    #[track_caller]
    pub fn expect_link(&self, state: &str) {
        self.expect("$('[data-phase]').dataset.link", state);
    }
}
