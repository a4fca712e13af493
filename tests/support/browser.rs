//! A stand-in for the browser, and short ways to play in a session.

#![allow(dead_code, reason = "each test program uses its own share")]

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use model::{
    changes::{
        Action, ChangeError, Setup, erasing,
        restore::{self, Choices, Summary},
        upkeep,
    },
    games::{Controller, Game, Mode},
    people::{DisplayName, Person, Player},
    platform::Platform,
    save::{Backup, Session, Store},
    tournament::Phase,
};
use rules::{BySeat, Seat};
use unicode_normalization::UnicodeNormalization;

use crate::support::{random, squares, tick};

thread_local! {
    /// How far the clock has been set forward, in milliseconds.
    pub static CLOCK_OFFSET: Cell<i64> = const { Cell::new(0) };
}

pub struct World;

impl Platform for World {
    fn now(&self) -> u64 {
        (1_790_000_000_000 + tick()).saturating_add_signed(CLOCK_OFFSET.get())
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

    fn translations(&self, name: &DisplayName) -> Vec<String> {
        match name {
            DisplayName::Numbered(number) => vec![format!("Jugador {number}")],
            _ => vec!["Ordenador fácil".into()],
        }
    }
}

/// One browser's storage. Clones share it.
#[derive(Clone, Default)]
pub struct Device {
    pub entries: Rc<RefCell<BTreeMap<String, String>>>,
    /// How many more writes succeed, if not all.
    pub writes_left: Rc<Cell<Option<usize>>>,
    /// After how many more writes and removals the page is dead, and changes nothing.
    pub dies_after: Rc<Cell<Option<usize>>>,
    /// How many characters it holds, keys included, if not any number.
    pub quota: Rc<Cell<Option<usize>>>,
    /// Every key that was written or removed, as other tabs would hear of them.
    pub log: Rc<RefCell<Vec<String>>>,
}

impl Device {
    /// A device with a frozen sample's entries.
    pub fn holding(sample: &str) -> Self {
        let device = Self::default();
        device.entries.replace(serde_json::from_str(sample).unwrap());
        device
    }

    pub fn open(&self) -> Session {
        let mut session = Session::load(Box::new(World), Some(Box::new(self.clone())));
        upkeep(&mut session);
        session
    }

    /// Another device with the same entries.
    pub fn copy(&self) -> Self {
        Self { entries: Rc::new(RefCell::new(self.snapshot())), ..Self::default() }
    }

    fn is_dead(&self) -> bool {
        self.dies_after.replace(self.dies_after.get().map(|left| left.saturating_sub(1))) == Some(0)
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

    /// The keys whose text has this in it.
    pub fn keys_with(&self, piece: &str) -> Vec<String> {
        self.snapshot().into_iter().filter(|(_, text)| text.contains(piece)).map(|(key, _)| key).collect()
    }

    /// The key of the game on the board.
    pub fn key_of(&self, session: &Session) -> String {
        self.keys_with(&format!(r#"{{"game":{{"id":"{}""#, session.game().id)).remove(0)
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
        if self.is_dead() {
            return true;
        }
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
        if self.is_dead() {
            return;
        }
        self.entries.borrow_mut().remove(key);
        self.log.borrow_mut().push(key.into());
    }
}

pub fn without_store() -> Session {
    Session::load(Box::new(World), None)
}

/// Short ways to play in a session.
pub trait Play {
    fn game(&self) -> &Game;
    fn play(&mut self, moves: &str);
    fn next_round(&mut self);
    /// From wherever the board stands to a champion, by resignations.
    fn crown(&mut self, champion: Seat);
    /// Starts a game with the present set-up, as edited.
    fn start(&mut self, edit: impl FnOnce(&mut Setup)) -> Result<(), ChangeError>;
    fn seat(&mut self, names: [&str; 2]);
    fn rename(&mut self, seat: Seat, name: &str) -> Result<(), ChangeError>;
    fn backup(&self) -> String;
    fn read_backup(&self, file: &str) -> Backup;
    /// Restores a backup, and takes all of its namesakes for the people here, or none.
    fn restore(&mut self, file: &str, same: bool) -> Summary;
    fn undo_restore(&mut self);
    fn clear_for_good(&mut self);
    /// Undoes the removal at this place, the latest being 0.
    fn bring_back(&mut self, place: usize);
    fn who(&self, name: &str) -> Person;
    fn is_in_event(&self) -> bool;
    fn wins(&self) -> [u32; 2];
    fn names(&self) -> [String; 2];
}

impl Play for Session {
    fn game(&self) -> &Game {
        &self.data().game
    }

    fn play(&mut self, moves: &str) {
        squares(moves).for_each(|square| self.apply(Action::Play(square)).unwrap());
    }

    fn next_round(&mut self) {
        self.apply(Action::NextRound(self.game().revision)).unwrap();
    }

    fn crown(&mut self, champion: Seat) {
        _ = self.apply(Action::NewTournament);
        loop {
            match self.game().tournament.phase() {
                Phase::Playing(_) => self.apply(Action::Resign(champion.other())).unwrap(),
                Phase::RoundOver(_) => self.next_round(),
                Phase::Champion(_) => break,
            }
        }
    }

    fn start(&mut self, edit: impl FnOnce(&mut Setup)) -> Result<(), ChangeError> {
        let mut setup = Setup::of(self.data());
        edit(&mut setup);
        self.apply(Action::Start(setup))
    }

    fn seat(&mut self, names: [&str; 2]) {
        let names = BySeat(names.map(|name| Some(name.into())));
        self.start(|setup| *setup = Setup { opponent: Controller::Here, names, ..setup.clone() }).unwrap();
    }

    fn rename(&mut self, seat: Seat, name: &str) -> Result<(), ChangeError> {
        self.apply(Action::Rename(self.data().person(seat).unwrap(), name.into()))
    }

    fn backup(&self) -> String {
        Backup::write(self)
    }

    fn read_backup(&self, file: &str) -> Backup {
        Backup::read(file.as_bytes(), self).unwrap()
    }

    fn restore(&mut self, file: &str, same: bool) -> Summary {
        let (backup, mut choices) = (self.read_backup(file), Choices::default());
        if !same {
            choices.apart =
                restore::preview(self, &backup, &choices).namesakes.iter().map(|each| each.person).collect();
        }
        restore::restore(self, &backup, &choices).unwrap()
    }

    fn undo_restore(&mut self) {
        restore::undo(self).unwrap();
    }

    fn clear_for_good(&mut self) {
        erasing::clear_for_good(self);
    }

    fn bring_back(&mut self, place: usize) {
        self.apply(Action::BringBack(self.data().record.removals()[place].id)).unwrap();
    }

    fn who(&self, name: &str) -> Person {
        self.data().people().into_iter().find(|&person| text(self, Player::Person(person)) == name).unwrap()
    }

    fn is_in_event(&self) -> bool {
        matches!(self.game().mode, Mode::Event(_))
    }

    fn wins(&self) -> [u32; 2] {
        Seat::ALL.map(|seat| self.data().wins(seat))
    }

    fn names(&self) -> [String; 2] {
        self.game().mode.players().0.map(|player| text(self, player))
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

pub fn text(session: &Session, player: Player) -> String {
    match session.data().record.people().player_name(player) {
        DisplayName::Name(name) => name.to_string(),
        DisplayName::Numbered(number) => format!("Player {number}"),
        DisplayName::Computer(level) => level.word().into(),
    }
}

/// Each row of the standings as "name played won cups streak", in the order of the names.
pub fn standings(session: &Session) -> Vec<String> {
    let rows = session.data().record.standings().into_iter().map(|(player, tally)| {
        format!("{} {} {} {} {}", text(session, player), tally.played, tally.won, tally.cups, tally.streak)
    });
    let mut rows = Vec::from_iter(rows);
    rows.sort();
    rows
}

/// All that a player can see of the record.
pub fn record(session: &Session) -> String {
    let results = session.data().record.latest_results(None, usize::MAX).into_iter();
    let results = results.map(|result| {
        (result.at, result.rules, result.score, result.players.map(|player| text(session, player)))
    });
    format!("{:?}", (standings(session), Vec::from_iter(results)))
}

/// All that a player can see of a game.
pub fn board(session: &Session, game: &Game) -> String {
    let rounds = game
        .tournament
        .rounds()
        .map(|round| (round.rules(), round.opener(), round.moves(), round.resigned()));
    format!("{:?}", (game.mode.players().map(|player| text(session, player)), Vec::from_iter(rounds)))
}

/// All that a player can see, but for what can be brought back.
pub fn seen(session: &Session) -> String {
    let data = session.data();
    let mut set_aside =
        Vec::from_iter(data.set_aside().map(|id| board(session, &data.find_game(id).unwrap())));
    set_aside.sort();
    format!("{:?}", (board(session, &data.game), set_aside, data.settings, data.puzzles(), record(session)))
}
