//! A stand-in for the browser, and short ways to play.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    hash::{DefaultHasher, Hash, Hasher},
    rc::Rc,
};

use bee_and_sunflower::{Action, BySeat, Game, Host, Phase, Round, Rules, Seat, Session, Square, Store};
use proptest::test_runner::{Config, RngSeed};
use unicode_normalization::UnicodeNormalization;

pub const TABLE: &str = "bee-and-sunflower:table";
pub const DRAW: &str = "1 2 3 5 4 6 8 7 9";

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A count that never repeats within a test.
pub fn tick() -> u64 {
    thread_local!(static TICKS: Cell<u64> = const { Cell::new(0) });
    TICKS.replace(TICKS.get() + 1)
}

pub fn random() -> u64 {
    let mut hasher = DefaultHasher::new();
    ("seed", tick()).hash(&mut hasher);
    hasher.finish()
}

pub fn any_of(squares: impl Iterator<Item = Square>) -> Option<Square> {
    let squares: Vec<Square> = squares.collect();
    squares.get(random() as usize % squares.len().max(1)).copied()
}

struct World;

impl Host for World {
    fn now(&self) -> u64 {
        1_790_000_000_000 + tick()
    }

    fn random(&self) -> u64 {
        random()
    }

    fn compose(&self, text: &str) -> String {
        text.nfc().collect()
    }

    fn fold(&self, text: &str) -> String {
        text.nfkd().collect::<String>().to_lowercase().to_uppercase().nfkd().collect()
    }
}

/// One browser's storage. Clones share it.
#[derive(Clone, Default)]
pub struct Device {
    pub entries: Rc<RefCell<BTreeMap<String, String>>>,
    /// How many more writes succeed, if not all.
    pub writes_left: Rc<Cell<Option<usize>>>,
    /// Every key that was written or removed, as other tabs would hear of them.
    pub log: Rc<RefCell<Vec<String>>>,
}

impl Device {
    pub fn open(&self) -> Session {
        Session::open(Box::new(World), Some(Box::new(self.clone())))
    }

    pub fn put(&self, key: &str, text: &str) {
        self.entries.borrow_mut().insert(key.into(), text.into());
    }

    pub fn snapshot(&self) -> BTreeMap<String, String> {
        self.entries.borrow().clone()
    }

    pub fn result_keys(&self) -> Vec<String> {
        self.keys().into_iter().filter(|key| key.contains(":result:")).collect()
    }
}

impl Store for Device {
    fn keys(&self) -> Vec<String> {
        self.entries.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.entries.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> bool {
        let room = self.writes_left.get() != Some(0);
        if room {
            self.writes_left.set(self.writes_left.get().map(|left| left - 1));
            self.put(key, text);
            self.log.borrow_mut().push(key.into());
        }
        room
    }

    fn remove(&self, key: &str) {
        self.entries.borrow_mut().remove(key);
        self.log.borrow_mut().push(key.into());
    }
}

pub fn without_store() -> Session {
    Session::open(Box::new(World), None)
}

pub fn square(number: u8) -> Square {
    number.try_into().unwrap()
}

fn squares(moves: &str) -> impl Iterator<Item = Square> {
    moves.split_whitespace().map(|number| square(number.parse().unwrap()))
}

pub fn round(rules: Rules, moves: &str) -> Round {
    let mut round = Round::new(rules, Seat::Bee);
    squares(moves).for_each(|square| round.play(square).unwrap());
    round
}

/// Short ways to play in a session.
pub trait Play {
    fn play(&mut self, moves: &str);
    fn next_round(&mut self);
    /// From wherever the table stands to a champion, by resignations.
    fn crown(&mut self, champion: Seat);
    fn seat(&mut self, names: [&str; 2]);
    fn wins(&self) -> [u32; 2];
    fn names(&self) -> [&str; 2];
}

impl Play for Session {
    fn play(&mut self, moves: &str) {
        squares(moves).for_each(|square| self.act(Action::Play(square)).unwrap());
    }

    fn next_round(&mut self) {
        self.act(Action::NextRound(self.game().moment())).unwrap();
    }

    fn crown(&mut self, champion: Seat) {
        _ = self.act(Action::NewTournament);
        loop {
            match self.game().tournament().phase() {
                Phase::Playing(_) => self.act(Action::Resign(champion.other())).unwrap(),
                Phase::RoundOver(_) => self.next_round(),
                Phase::Champion(_) => break,
            }
        }
    }

    fn seat(&mut self, names: [&str; 2]) {
        self.act(Action::EndGame { names: BySeat(names.map(String::from)), computer: None }).unwrap();
    }

    fn wins(&self) -> [u32; 2] {
        self.game().standing().wins.0
    }

    fn names(&self) -> [&str; 2] {
        Seat::ALL.map(|seat| self.game().name(seat))
    }
}

/// All that a player can see of a game.
pub fn seen(game: &Game) -> String {
    let results = game.results().into_iter().map(|result| {
        (result.at, result.rules, result.score, Seat::ALL.map(|seat| game.name_in(result, seat)))
    });
    let (names, setups) = (Seat::ALL.map(|seat| game.name(seat)), [game.setup(), game.next_setup()]);
    let rounds = game
        .tournament()
        .rounds()
        .map(|round| (round.rules(), round.opener(), round.moves(), round.resigned()));
    format!(
        "{:?}",
        (names, setups, Vec::from_iter(rounds), game.settings(), game.standing(), Vec::from_iter(results))
    )
}
