//! Playing and reading the game, by the names that the page promises.

use serde_json::{Value, json};

use crate::{Key, Page};

pub const PHASE: &str = "$('[data-phase]').dataset.phase";

/// From either opener: one round that the bee wins, as moves from that opener.
pub const BEE_WINS: [&str; 2] = ["1 4 2 5 3", "4 1 5 2 9 3"];

pub const DRAW: &str = "1 2 3 5 4 6 8 7 9";

impl Page {
    /// Clicks squares, given by their numbers.
    #[track_caller]
    pub fn play(&self, squares: &str) {
        // Or the first could be taken for the echo of a button that was over it.
        self.keys(&Key::Control);
        for square in squares.split_whitespace() {
            self.click_at_once(&format!("[data-square='{square}']"));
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
        self.expect_status("Give this round");
        self.press("Resign");
        self.expect_count(".controls .danger", 0);
    }

    /// Types over the text that is selected, by script, as drivers cannot type every character.
    pub fn fill(&self, selector: &str, text: &str) {
        self.expect_count(selector, 1);
        let field = format!("Object.assign($({}), {{ value: {} }})", json!(selector), json!(text));
        self.js(&format!("{field}.dispatchEvent(new Event('input', {{ bubbles: true }}))"));
    }

    pub fn rename(&self, seat: &str, name: &str) {
        self.click(&format!("[data-seat={seat}] [aria-label^=Rename]"));
        self.fill(&format!("[data-seat={seat}] input"), name);
        self.keys(&Key::Enter);
        // The first rename waits for the lazy part.
        self.expect_count(".name-form input:not([aria-invalid])", 0);
    }

    /// Lets the held timers of up to this many milliseconds run. After a slow render Yew leaves the effects,
    /// which set the timers, to a later task; so those go first.
    pub fn elapse(&self, milliseconds: u32) {
        let turn = "await new Promise((done) => setTimeout(done))";
        self.js(&format!("{turn}, {turn}, elapse({milliseconds}), {turn}, 0"));
    }

    /// Lets the page fetch the part that it loads when idle, and waits for it.
    pub fn await_lazy_part(&self) {
        self.elapse(2000);
        let late = "performance.getEntriesByType('resource').filter(({ name }) => name.includes('/lazy'))";
        self.expect(&format!("{late}.length > 0"), true);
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

    pub fn lay_store(&self, entries: &Value) {
        self.js(&format!("Object.entries({entries}).forEach((entry) => localStorage.setItem(...entry)), 0"));
    }

    /// Writes entries from a page with no game on it, and then opens the game.
    pub fn visit_with_store(&self, entries: &Value, link: &str) {
        self.go("blank.html");
        self.lay_store(entries);
        self.visit(link);
    }
}
