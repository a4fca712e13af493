//! Browsers, and a relay between them that loses nothing.

use std::{cell::Cell, collections::BTreeMap};

use model::{
    id::Id,
    remote,
    remote::{
        ActError, Attention, Input, Invitation, Link, Motion, NextStep, Opened, Outgoing, Peer, PeerInfo,
        ProtocolError, RemoteGame, Seed, Status, seats,
    },
    tournament::{Phase, Tournament},
};
use rules::{Rules, Seat};

thread_local! {
    static NOW: Cell<u64> = const { Cell::new(1_790_000_000_000) };
}

pub const ADDRESS: &str = "https://someone.github.io/bee-and-sunflower/";
pub const WIN: &str = "1 4 2 5 3";
pub const LOSS: &str = "1 4 2 5 9 6";
pub const DRAW: &str = "1 2 3 5 4 6 8 7 9";

pub fn now() -> u64 {
    NOW.get()
}

pub fn wait(milliseconds: u64) {
    NOW.set(now() + milliseconds);
}

/// Each name has its own, so that a test can sign as that player.
pub fn seed(name: &str) -> Seed {
    std::array::from_fn(|index| name.as_bytes()[index % name.len()])
}

fn profile(name: &str) -> PeerInfo {
    PeerInfo { person: Id::of_text(name), name: name.into() }
}

/// One browser, with one tab.
#[derive(Clone)]
pub struct FriendScreen {
    pub game: RemoteGame,
    pub peer: Peer,
    pub attention: Attention,
    /// How far its clock runs behind.
    pub lag: u64,
    pub outbox: Vec<Outgoing>,
    /// The score of each result that it has entered.
    pub record: BTreeMap<u32, [u8; 2]>,
}

impl FriendScreen {
    /// Not connected.
    pub fn of(game: RemoteGame, name: &str) -> Self {
        let peer = Peer::new(game.invitation(), seed(name));
        Self { game, peer, attention: Attention::Shown, lag: 0, outbox: Vec::new(), record: BTreeMap::new() }
    }

    pub fn inviting(name: &str, rules: Rules, seat: Seat) -> Self {
        Self::inviting_to(3, name, rules, seat)
    }

    pub fn inviting_to(goal: u8, name: &str, rules: Rules, seat: Seat) -> Self {
        Self::of(seats::invite(rules, goal, seat, profile(name), seed(name)), name)
    }

    pub fn watching(name: &str, invitation: &Invitation) -> Self {
        Self::of(seats::watch(invitation.clone(), seed(name)), name)
    }

    pub fn joining(name: &str, invitation: &Invitation) -> Self {
        let mut screen = Self::watching(name, invitation);
        screen.sit(name).unwrap();
        screen
    }

    pub fn sit(&mut self, name: &str) -> Result<(), ActError> {
        self.act(|game| seats::sit(game, profile(name)))
    }

    pub fn online(mut self) -> Self {
        self.take(Input::Online);
        self
    }

    /// Keeps only what is stored, and is not connected.
    pub fn reload(&mut self) {
        self.game = serde_json::from_str(&serde_json::to_string(&self.game).unwrap()).unwrap();
        self.peer = Peer::new(self.game.invitation(), [1; 32]);
        self.outbox.clear();
    }

    pub fn status(&self) -> Status {
        self.peer.status(&self.game)
    }

    pub fn tournament(&self) -> Tournament {
        self.game.tournament().unwrap()
    }

    pub fn phase(&self) -> Phase {
        self.tournament().phase()
    }

    pub fn moves(&self) -> Vec<u8> {
        self.tournament().round().moves().iter().map(|&square| square.into()).collect()
    }

    pub fn take(&mut self, input: Input) {
        self.outbox.extend(self.peer.step(&mut self.game, input, self.attention, now() - self.lag));
        self.enter_results();
    }

    pub fn hear(&mut self, message: &Outgoing) {
        self.take(Input::Heard { sealed: message.sealed.clone(), is_kept: message.slot.is_some() });
    }

    /// Changes the game as the page would.
    pub fn act<T>(&mut self, act: impl FnOnce(&mut RemoteGame) -> T) -> T {
        let outcome = act(&mut self.game);
        self.enter_results();
        self.take(Input::Look);
        outcome
    }

    pub fn play(&mut self, number: u8) -> Result<(), ActError> {
        self.act(|game| game.play(number.try_into().unwrap()))
    }

    pub fn resign(&mut self) {
        self.act(RemoteGame::resign).unwrap();
    }

    pub fn go_on(&mut self) -> bool {
        self.act(RemoteGame::go_on).is_ok()
    }

    pub fn vote(&mut self, motion: Motion, is_for: bool) -> bool {
        self.act(|game| game.vote(motion, is_for)).is_ok()
    }

    pub fn link(&self) -> String {
        Link::carrying(ADDRESS, &self.game).unwrap()
    }

    /// Presses the button that passes the link on.
    pub fn send(&mut self) -> String {
        let link = self.link();
        self.act(remote::note_link_sent);
        link
    }

    pub fn step(&self) -> NextStep {
        self.status().step
    }

    pub fn open(&mut self, link: &str) -> Result<Opened, ProtocolError> {
        self.act(|game| Link::read(&link[ADDRESS.len()..]).unwrap().open(game))
    }

    fn enter_results(&mut self) {
        self.record.retain(|&number, _| !remote::is_undecided(&self.game, number));
        self.record
            .extend(remote::results(&self.game).into_iter().map(|(number, won)| (number, won.score().0)));
    }
}

/// What a broker keeps.
#[derive(Default)]
pub struct FakeRelay(pub BTreeMap<u8, Outgoing>);

impl FakeRelay {
    /// Passes every message to everyone, its sender too, until all are quiet.
    pub fn carry<const N: usize>(&mut self, mut screens: [&mut FriendScreen; N]) {
        for _ in 0..12 {
            let messages: Vec<_> = screens.iter_mut().flat_map(|screen| screen.outbox.drain(..)).collect();
            if messages.is_empty() {
                return;
            }
            for message in messages {
                self.keep(&message);
                screens.iter_mut().for_each(|screen| screen.hear(&message));
            }
        }
        panic!("the screens never stop answering each other");
    }

    pub fn keep(&mut self, message: &Outgoing) {
        self.0.extend(message.slot.map(|slot| (slot, message.clone())));
        self.0.retain(|_, kept| !kept.sealed.is_empty());
    }

    /// Opens the page with nobody else there, does something, and closes it.
    pub fn visit(&mut self, screen: &mut FriendScreen, act: impl FnOnce(&mut FriendScreen)) {
        wait(86_400_000);
        screen.reload();
        screen.take(Input::Online);
        self.0.values().for_each(|kept| screen.hear(kept));
        act(screen);
        self.carry([&mut *screen]);
        wait(1000);
        screen.take(Input::Look);
        self.carry([&mut *screen]);
        screen.reload();
    }
}

pub fn relay<const N: usize>(screens: [&mut FriendScreen; N]) {
    // Keeps the messages of a long test under the limit for one second.
    wait(200);
    FakeRelay::default().carry(screens);
}

/// Ann, who invites and has the bee, and Bo, whose clock is a day behind.
pub fn pair(rules: Rules) -> (FriendScreen, FriendScreen) {
    let mut ann = FriendScreen::inviting("Ann", rules, Seat::Bee).online();
    let mut bo =
        FriendScreen { lag: 86_400_000, ..FriendScreen::joining("Bo", ann.game.invitation()) }.online();
    relay([&mut ann, &mut bo]);
    (ann, bo)
}

/// Plays drawn rounds of Classic until a link can no longer hold the whole game.
pub fn play_at_length(ann: &mut FriendScreen, bo: &mut FriendScreen) {
    for _ in 0..20 {
        play(ann, bo, DRAW);
    }
    ann.go_on();
    relay([ann, bo]);
    ann.reload();
    bo.reload();
}

/// Each move is made by whoever is to move, on a fresh round if the last is over.
pub fn play(ann: &mut FriendScreen, bo: &mut FriendScreen, moves: &str) {
    ann.go_on();
    for number in moves.split(' ') {
        relay([ann, bo]);
        let mover = if ann.phase() == Phase::Playing(Seat::Bee) { &mut *ann } else { &mut *bo };
        assert_eq!(mover.play(number.parse().unwrap()), Ok(()), "{number} of {moves}");
    }
    relay([ann, bo]);
}

/// Gives the other seat some rounds, quickly.
pub fn concede(loser: &mut FriendScreen, winner: &mut FriendScreen, rounds: usize) {
    for _ in 0..rounds {
        loser.go_on();
        relay([loser, winner]);
        loser.resign();
        relay([loser, winner]);
    }
}
