//! A stand-in for the browser, and short ways to play.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    hash::{DefaultHasher, Hash, Hasher},
    rc::Rc,
};

use bee_and_sunflower::{
    game::{Change, ChangeError, Game, Namesake, Plan, Preview},
    people::{DisplayName, Person, Player},
    platform::Platform,
    rules::{BySeat, Rules, Seat, Square},
    save::{Session, Store},
    tournament::{Opponent, Phase, Round},
};
use proptest::test_runner::{Config, RngSeed};
use unicode_normalization::UnicodeNormalization;

pub const TABLE: &str = "bee-and-sunflower:2:table";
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

impl Platform for World {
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
    /// How many characters it holds, keys included, if not any number.
    pub quota: Rc<Cell<Option<usize>>>,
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

    pub fn size(&self) -> usize {
        self.entries.borrow().iter().map(|(key, text)| key.len() + text.len()).sum()
    }

    /// What is stored, but for the offer to bring something back.
    pub fn data(&self) -> BTreeMap<String, String> {
        self.snapshot().into_iter().filter(|(key, _)| !key.ends_with(":regret")).collect()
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
        let freed = self.get(key).map_or(0, |old| key.len() + old.len());
        let fits = self.quota.get().is_none_or(|quota| self.size() - freed + key.len() + text.len() <= quota);
        let room = fits && self.writes_left.get() != Some(0);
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
    /// Starts a tournament with the present set-up, as edited.
    fn start(&mut self, edit: impl FnOnce(&mut Plan)) -> Result<(), ChangeError>;
    fn seat(&mut self, names: [&str; 2]);
    fn rename(&mut self, seat: Seat, name: &str) -> Result<(), ChangeError>;
    fn merge(&mut self, file: &str, same: fn(&Namesake) -> bool) -> Preview;
    fn who(&self, name: &str) -> Person;
    fn wins(&self) -> [u32; 2];
    fn names(&self) -> [&str; 2];
}

impl Play for Session {
    fn play(&mut self, moves: &str) {
        squares(moves).for_each(|square| self.apply(Change::Play(square)).unwrap());
    }

    fn next_round(&mut self) {
        self.apply(Change::NextRound(self.game().revision())).unwrap();
    }

    fn crown(&mut self, champion: Seat) {
        _ = self.apply(Change::NewTournament);
        loop {
            match self.game().tournament().phase() {
                Phase::Playing(_) => self.apply(Change::Resign(champion.other())).unwrap(),
                Phase::RoundOver(_) => self.next_round(),
                Phase::Champion(_) => break,
            }
        }
    }

    fn start(&mut self, edit: impl FnOnce(&mut Plan)) -> Result<(), ChangeError> {
        let mut plan = self.game().plan();
        edit(&mut plan);
        self.apply(Change::Start(plan))
    }

    fn seat(&mut self, names: [&str; 2]) {
        let names = BySeat(names.map(|name| Some(name.into())));
        self.start(|plan| (plan.opponent, plan.names) = (Opponent::Human, names)).unwrap();
    }

    fn rename(&mut self, seat: Seat, name: &str) -> Result<(), ChangeError> {
        self.apply(Change::Rename(self.game().person_at(seat), name.into()))
    }

    fn merge(&mut self, file: &str, same: fn(&Namesake) -> bool) -> Preview {
        self.restore_backup(&self.read_backup(file.as_bytes()).unwrap(), same).unwrap()
    }

    fn who(&self, name: &str) -> Person {
        let is_called = |&person: &Person| text(self.game(), Player::Person(person)) == name;
        self.game().people().into_iter().find(is_called).unwrap()
    }

    fn wins(&self) -> [u32; 2] {
        self.game().standing().wins.0
    }

    fn names(&self) -> [&str; 2] {
        Seat::ALL.map(|seat| self.game().name(seat))
    }
}

/// Ada and Ben, and the tournaments that these seats have won.
pub fn household(champions: &[Seat]) -> (Device, Session) {
    let device = Device::default();
    let mut session = device.open();
    session.seat(["Ada", "Ben"]);
    champions.iter().for_each(|&seat| session.crown(seat));
    (device, session)
}

fn text(game: &Game, player: Player) -> String {
    match game.name_of_player(player) {
        DisplayName::Name(name) => name.to_string(),
        other => format!("{other:?}"),
    }
}

/// Each row of the standings as "name played won cups streak", in the order of the names.
pub fn standings(game: &Game) -> Vec<String> {
    let rows = game.standings().into_iter().map(|(player, tally)| {
        format!("{} {} {} {} {}", text(game, player), tally.played, tally.won, tally.cups, tally.streak)
    });
    let mut rows = Vec::from_iter(rows);
    rows.sort();
    rows
}

/// All that a player can see of the record.
pub fn record(game: &Game) -> String {
    let results = game.results().into_iter().map(|result| {
        (result.at, result.rules, result.score, Seat::ALL.map(|seat| game.name_in(result, seat)))
    });
    format!("{:?}", (standings(game), Vec::from_iter(results)))
}

/// All that a player can see of a game, but for the offer to bring something back.
pub fn seen(game: &Game) -> String {
    let seats = Seat::ALL.map(|seat| (game.called(seat), game.controller(seat), game.person(seat)));
    let rounds = game
        .tournament()
        .rounds()
        .map(|round| (round.rules(), round.opener(), round.moves(), round.resigned()));
    let table = (seats, game.plan(), game.next_setup(), Vec::from_iter(rounds), game.bracket());
    format!("{:?}", (table, game.settings(), game.standing(), record(game)))
}
