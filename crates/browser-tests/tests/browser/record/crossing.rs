//! A seeded walk across the features: two pairs' games, a friend's game by links, a league, removals, the
//! analysis board and reloads. After each step, the board and the record are as plain bookkeeping has them.

use std::collections::BTreeMap;

use browser_tests::{Key, PHASE, Page, events::class};
use model::tournament::{Phase, Tournament};
use rules::{Rules, Seat};
use serde_json::json;

const STEPS: usize = 70;

/// Who has the seats of each game but the league.
const PAIRS: [[&str; 2]; 3] = [["Ada", "Ben"], ["Cy", "Di"], ["Ann", "Bo"]];
const FRIEND: usize = 2;
const LEAGUE: usize = 3;

type Wins = BTreeMap<String, u32>;

enum PastRemoval {
    Game(usize),
    Record(Wins),
}

struct Crossing {
    page: Page,
    friend: Page,
    tournaments: [Tournament; 3],
    on_board: usize,
    wins: Wins,
    /// The latest is first.
    removals: Vec<PastRemoval>,
}

impl Crossing {
    fn start() -> Self {
        let (page, friend) = (Page::blank(), Page::blank());
        page.visit("");
        let tournaments = PAIRS.map(|_| Tournament::new(Rules::Classic, Seat::Bee));
        let mut walk = Self { page, friend, tournaments, on_board: 0, wins: Wins::new(), removals: vec![] };
        for (game, [bee, sunflower]) in PAIRS[..FRIEND].iter().enumerate() {
            walk.page.press("New game");
            walk.page.fill("[name=bee]", bee);
            walk.page.fill("[name=sunflower]", sunflower);
            walk.page.press("Start");
            walk.page.expect_names([bee, sunflower]);
            walk.on_board = game;
            walk.begin_tournament();
        }
        walk.friend.join(&walk.page.invite("Classic"), "Bo");
        walk.page.keys(&Key::Escape);
        walk.page.open_move_link(&walk.friend.move_link());
        walk.page.press("New game");
        walk.page.press("A cup or league");
        walk.page.fill("[name=entrants]", &class(12).join("\n"));
        walk.page.press("Start");
        walk.on_board = LEAGUE;
        walk
    }

    /// With a move, or it would not be kept.
    fn begin_tournament(&mut self) {
        self.page.expect(PHASE, "playing");
        let opener = Seat::ALL[usize::from(self.page.js("$('[data-phase]').dataset.turn") != "bee")];
        self.tournaments[self.on_board] = Tournament::new(Rules::Classic, opener);
        self.play();
    }

    fn play(&mut self) {
        let Some(tournament) = self.tournaments.get_mut(self.on_board) else { return self.enter_result() };
        let is_apart = self.on_board == FRIEND;
        match tournament.phase() {
            Phase::Playing(seat) => {
                let square = fastrand::choice(Vec::from_iter(tournament.round().legal())).unwrap();
                let mut pages = [&self.page, &self.friend];
                pages.rotate_left(if is_apart { seat as usize } else { 0 });
                let earlier_link = is_apart.then(|| pages[0].move_link());
                pages[0].play(&square.to_string());
                tournament.play(square).unwrap();
                if let Some(earlier) = earlier_link {
                    pages[0].expect(
                        &format!("$('[data-move-link]').dataset.moveLink.endsWith('{earlier}')"),
                        false,
                    );
                    pages[1].open_move_link(&pages[0].move_link());
                }
                if let Phase::Champion(seat) = tournament.phase() {
                    *self.wins.entry(PAIRS[self.on_board][seat as usize].into()).or_default() += 1;
                }
                if tournament.is_won() && !is_apart {
                    self.page.press("New tournament");
                    self.begin_tournament();
                }
            }
            Phase::RoundOver(_) => {
                tournament.next_round().unwrap();
                self.page.press("Next round");
                if is_apart {
                    self.friend.press("Next round");
                }
            }
            Phase::Champion(_) => {}
        }
    }

    fn enter_result(&mut self) {
        self.page.expect_count("[data-pairing]", 6);
        if self.page.js("$$('.waiting').length") == 0 {
            self.page.press("Next pairings");
            self.page.expect_count(".waiting", 6);
        }
        let winner = self.page.js("$('.waiting [data-winner]').dataset.winner");
        self.page.click(".waiting [data-winner]");
        *self.wins.entry(winner.as_str().unwrap().into()).or_default() += 1;
    }

    /// Opens `Games`, and picks one that is set aside. Returns it, and an expression for its button.
    fn pick_game(&self) -> Option<(usize, String)> {
        let is_ended = |game| {
            self.removals.iter().any(|each| matches!(each, &PastRemoval::Game(ended) if ended == game))
        };
        let waiting = Vec::from_iter((0..=LEAGUE).filter(|&game| game != self.on_board && !is_ended(game)));
        let game = fastrand::choice(waiting.clone())?;
        self.page.press("Games");
        self.page.expect_count("[data-game]", waiting.len() + 1);
        let title = PAIRS.get(game).map_or("League".into(), |pair| pair.join(" and "));
        Some((game, format!("$$('[data-game]').find((each) => each.textContent.includes('{title}'))")))
    }

    fn change_removals(&mut self) {
        if !self.removals.is_empty() && fastrand::bool() {
            let place = fastrand::usize(..self.removals.len());
            self.page.press("Record");
            self.page.click(&format!("[data-removed]:nth-child({}) button", place + 1));
            if let PastRemoval::Record(wins) = self.removals.remove(place) {
                wins.into_iter().for_each(|(name, wins)| *self.wins.entry(name).or_default() += wins);
            }
        } else if !self.wins.is_empty() && fastrand::bool() {
            ["Record", "Clear record", "Clear"].into_iter().for_each(|name| self.page.press(name));
            self.removals.insert(0, PastRemoval::Record(std::mem::take(&mut self.wins)));
        } else if let Some((game, button)) = self.pick_game() {
            self.page.js(&format!("{button}.nextElementSibling.click()"));
            self.removals.insert(0, PastRemoval::Game(game));
        } else {
            return;
        }
        self.page.press("Close");
    }

    fn analyse(&self) {
        self.page.js("location.hash = 'round=vanishing-2-8-1'");
        self.page.expect_count("[data-ply]", 3);
        self.page.click("[data-square='5']");
        self.page.expect_count("[data-square='5'][data-mark]", 1);
        self.page.press("Done");
    }

    fn step(&mut self) {
        match fastrand::u8(..10) {
            0 => self.page.reload(),
            1 => self.analyse(),
            2 | 3 => self.change_removals(),
            4..7 => {
                if let Some((game, button)) = self.pick_game() {
                    self.page.js(&format!("{button}.click()"));
                    self.on_board = game;
                }
            }
            _ => (0..if self.on_board < FRIEND { 12 } else { 3 }).for_each(|_| self.play()),
        }
    }

    fn check(&self) {
        if let Some(tournament) = self.tournaments.get(self.on_board) {
            let position = tournament.round().position();
            let mark = |square| position.mark(square).map_or(".", |seat| &seat.word()[..1]);
            self.page.expect_names(PAIRS[self.on_board]);
            self.page.expect_board(&String::from_iter(position.squares().map(mark)));
            self.page.expect_rounds(tournament.score().0.map(u32::from));
        } else {
            self.page.expect_count("[data-points]", 12);
        }
        self.page.press("Record");
        self.page.expect_count("dialog[open]", 1);
        let winners =
            "Object.fromEntries($$('[data-person]').map(({ dataset }) => [dataset.person, +dataset.wins])
            .filter(([, wins]) => wins))";
        self.page.expect(winners, json!(self.wins));
        self.page.expect_count("[data-removed]", self.removals.len());
        self.page.press("Close");
    }
}

#[test]
fn no_feature_disturbs_another() {
    fastrand::seed(1);
    let mut walk = Crossing::start();
    for _ in 0..STEPS {
        walk.check();
        walk.step();
    }
    let is_played =
        |tournament: &Tournament| tournament.round().moves().len() + tournament.rounds().count() > 2;
    assert!(walk.tournaments.iter().all(is_played), "the walk should reach every game");
}
