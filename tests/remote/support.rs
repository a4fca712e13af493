//! Screens, and a relay between them that loses nothing.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    hash::{DefaultHasher, Hash, Hasher},
    rc::Rc,
};

use bee_and_sunflower::{
    game::{Change, Game},
    platform::Platform,
    remote::{self, Input, Invitation, Remote, Status},
    rules::{Rules, Seat},
    save::{Session, Store},
    tournament::{Opponent, Phase},
};

thread_local! {
    static DRAWS: Cell<(u64, u64)> = const { Cell::new((0, 0)) };
    static NOW: Cell<u64> = const { Cell::new(1_790_000_000_000) };
}

pub const WIN: &str = "1 4 2 5 3";
pub const LOSS: &str = "1 4 2 5 9 6";
pub const DRAW: &str = "1 2 3 5 4 6 8 7 9";

pub fn reseed(seed: u64) {
    DRAWS.set((seed, 0));
}

pub fn random() -> u64 {
    let (seed, count) = DRAWS.get();
    let mut hasher = DefaultHasher::new();
    DRAWS.replace((seed, count + 1)).hash(&mut hasher);
    hasher.finish()
}

pub fn below(bound: usize) -> usize {
    (random() % bound as u64) as usize
}

pub fn now() -> u64 {
    NOW.get()
}

pub fn wait(milliseconds: u64) {
    NOW.set(now() + milliseconds);
}

/// One browser. Clones share its storage.
#[derive(Clone, Default)]
pub struct Device {
    pub entries: Rc<RefCell<BTreeMap<String, String>>>,
    /// How far its clock runs behind.
    pub lag: u64,
}

impl Platform for Device {
    fn now(&self) -> u64 {
        now() - self.lag
    }

    fn random(&self) -> u64 {
        random()
    }

    fn compose(&self, text: &str) -> String {
        text.into()
    }

    fn fold(&self, text: &str) -> String {
        text.to_lowercase()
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
        self.entries.borrow_mut().insert(key.into(), text.into());
        true
    }

    fn remove(&self, key: &str) {
        self.entries.borrow_mut().remove(key);
    }
}

impl Device {
    pub fn open(&self) -> Session {
        Session::open(Box::new(self.clone()), Some(Box::new(self.clone())))
    }

    pub fn invite(&self, name: &str, rules: Rules, side: Seat) -> Screen {
        let mut session = self.open();
        let mut plan = session.game().plan();
        (plan.rules, plan.opponent, plan.side) = (rules, Opponent::Friend, side);
        plan.names[side] = Some(name.into());
        session.apply(Change::Start(plan)).unwrap();
        remote::invite(&mut session, u128::from(random()) << 64 | u128::from(random()));
        self.tab()
    }

    pub fn join(&self, name: &str, invitation: Invitation) -> Screen {
        remote::join(&mut self.open(), invitation, Some(name.into())).unwrap();
        self.tab()
    }

    /// A tab that has just loaded the saved match, and connected.
    pub fn tab(&self) -> Screen {
        let session = self.open();
        let invitation = Invitation::of(session.game()).unwrap();
        let remote = Remote::new(invitation);
        let mut screen = Screen { device: self.clone(), session, remote, invitation, outbox: Vec::new() };
        screen.take(Input::Online);
        screen
    }
}

pub struct Screen {
    pub device: Device,
    pub session: Session,
    pub remote: Remote,
    pub invitation: Invitation,
    pub outbox: Vec<Vec<u8>>,
}

impl Screen {
    pub fn game(&self) -> &Game {
        self.session.game()
    }

    pub fn status(&self) -> Status {
        self.remote.status(self.game()).unwrap()
    }

    pub fn phase(&self) -> Phase {
        self.game().tournament().phase()
    }

    pub fn moves(&self) -> Vec<u8> {
        self.game().tournament().round().moves().iter().map(|&square| square.into()).collect()
    }

    pub fn take(&mut self, input: Input) {
        let outgoing = self.remote.step(&mut self.session, input, self.device.now());
        self.outbox.extend(outgoing.map(|outgoing| outgoing.bytes));
    }

    /// Changes the table as the page would, and returns whether it could.
    pub fn act(&mut self, change: Change) -> bool {
        let is_done = self.session.apply(change).is_ok();
        self.take(Input::Look);
        is_done
    }

    pub fn play(&mut self, number: u8) -> bool {
        self.act(Change::Play(number.try_into().unwrap()))
    }

    pub fn next_round(&mut self) -> bool {
        self.act(Change::NextRound(self.game().revision()))
    }
}

/// Passes every message to everyone, its sender too, until all are quiet.
pub fn relay<const N: usize>(mut screens: [&mut Screen; N]) {
    for _ in 0..10 {
        let messages: Vec<_> = screens.iter_mut().flat_map(|screen| screen.outbox.drain(..)).collect();
        if messages.is_empty() {
            return;
        }
        for message in messages {
            screens.iter_mut().for_each(|screen| screen.take(Input::Heard(message.clone())));
        }
    }
    panic!("the screens never stop answering each other");
}

/// Ann, who invites and has the bee, and Bo, whose clock is a day behind.
pub fn pair(rules: Rules) -> (Screen, Screen) {
    let mut ann = Device::default().invite("Ann", rules, Seat::Bee);
    let mut bo = Device { lag: 86_400_000, ..Device::default() }.join("Bo", ann.invitation);
    relay([&mut ann, &mut bo]);
    (ann, bo)
}

/// Each move is made by whoever is to move, on a fresh round if the last is over.
pub fn play(ann: &mut Screen, bo: &mut Screen, moves: &str) {
    ann.next_round();
    for number in moves.split(' ') {
        relay([ann, bo]);
        let mover = if ann.phase() == Phase::Playing(Seat::Bee) { &mut *ann } else { &mut *bo };
        assert!(mover.play(number.parse().unwrap()), "{number} of {moves}");
    }
    relay([ann, bo]);
}
