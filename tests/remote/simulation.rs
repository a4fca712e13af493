//! Two impatient players and a rival for the free seat, who reload at any time and lose writes.
//! Between them is a network
//! that drops, doubles, delays and reorders; or a relay that forgets; or only links, opened in any order.

use fastrand::Rng;
use model::remote::{Consent, Input, Mishap, Motion, Outgoing, Presence, ProtocolError, RemoteGame};
use rules::{Rules, Seat};

use crate::support::{FakeRelay, FriendScreen, now, relay, wait};

/// How often the rarer things came about, to show that the runs reach them.
#[derive(Debug, Default)]
struct Coverage {
    results: usize,
    consents: usize,
    forks: usize,
}

struct Simulation<'a> {
    screens: [FriendScreen; 3],
    random: Rng,
    coverage: &'a mut Coverage,
    /// When each message arrives, and where.
    in_flight: Vec<(u64, usize, Outgoing)>,
    broker: FakeRelay,
    links: Vec<String>,
    /// Whether writes get lost in this run.
    loses_writes: bool,
}

fn fidget(screen: &mut FriendScreen, random: &mut Rng, coverage: &mut Coverage) {
    let square = random.choice(Vec::from_iter(screen.tournament().round().legal()));
    match (random.u8(..40), screen.status().consent, square) {
        (0, _, Some(square)) => {
            // The tab dies between saving a move and telling of it.
            _ = screen.game.play(square);
            screen.reload();
            screen.take(Input::Online);
        }
        (1..=5, ..) => _ = screen.act(RemoteGame::resign),
        (6..=9, ..) => _ = screen.vote(Motion::TakeBack(screen.game.seat().unwrap_or(Seat::Bee)), true),
        (10..=30, Some(Consent::Wanted(motion)), _) => {
            coverage.consents += usize::from(screen.vote(motion, random.u8(..4) > 0))
        }
        (_, _, Some(square)) => _ = screen.play(square.into()),
        (_, _, None) => _ = screen.go_on(),
    }
}

impl Simulation<'_> {
    /// Now and then a browser sends what it does, is left with what it had stored before, and acts again.
    fn take_turn(&mut self, route: Delivery, turn: usize) {
        let who = self.random.usize(..3);
        let stored = self.screens[who].game.clone();
        route(self, who, turn);
        if self.loses_writes && self.random.u8(..5) == 0 {
            self.screens[who].game = stored;
            self.screens[who].reload();
            self.screens[who].take(Input::Online);
            fidget(&mut self.screens[who], &mut self.random, self.coverage);
        }
        for screen in &self.screens {
            self.coverage.forks += usize::from(screen.game.mishap() == Some(&Mishap::Overruled));
            // The friend refuses the branch of a fork that came second.
            let allowed = [None, self.loses_writes.then_some(ProtocolError::Rewritten)];
            assert!(allowed.contains(&screen.status().refusal), "{:?}", screen.status().refusal);
        }
    }

    fn on_a_lossy_network(&mut self, who: usize, turn: usize) {
        let (random, loss_percent) = (&mut self.random, [20, 100, 0, 50][turn / 25 % 4]);
        if turn == 0 {
            self.screens.iter_mut().for_each(|screen| screen.take(Input::Online));
        }
        wait(random.u64(..600));
        fidget(&mut self.screens[who], random, self.coverage);
        for (message, to) in self
            .screens
            .iter_mut()
            .flat_map(|screen| screen.outbox.drain(..))
            .flat_map(|message| (0..3).map(move |to| (message.clone(), to)))
        {
            let copies =
                if random.u8(..100) < loss_percent { 0 } else { 1 + usize::from(random.u8(..5) == 0) };
            for _ in 0..copies {
                let longest = if random.u8(..10) == 0 { 30_000 } else { 1000 };
                self.in_flight.push((now() + random.u64(..longest), to, message.clone()));
            }
        }
        for (_, to, message) in self.in_flight.extract_if(.., |(at, ..)| *at <= now()) {
            self.screens[to].hear(&message);
            if !self.loses_writes {
                assert_eq!(self.screens[to].status().refusal, None, "an honest message was refused");
            }
        }
    }

    fn never_together(&mut self, who: usize, _: usize) {
        if self.random.u8(..8) == 0 {
            self.broker = FakeRelay::default();
        }
        self.broker.visit(&mut self.screens[who], |screen| {
            fidget(screen, &mut self.random, self.coverage);
            assert!(self.loses_writes || screen.status().refusal.is_none(), "an honest message was refused");
        });
    }

    fn by_links(&mut self, who: usize, _: usize) {
        let screen = &mut self.screens[who];
        for depth in [3, 3, 100] {
            if let Some(link) = self.random.choice(&self.links[self.links.len().saturating_sub(depth)..]) {
                screen.open(link).unwrap();
            }
        }
        fidget(screen, &mut self.random, self.coverage);
        self.links.push(screen.link());
    }
}

/// Has one of the three take a turn, given its number.
type Delivery = fn(&mut Simulation, usize, usize);

fn simulate(route: Delivery) {
    let mut coverage = Coverage::default();
    for seed in 0..std::env::var("SEEDS").map_or(7, |count| count.parse().unwrap()) {
        let mut random = Rng::with_seed(seed);
        let host = FriendScreen::inviting("Ann", Rules::ALL[seed as usize % 3], Seat::ALL[random.usize(..2)]);
        let [bo, cy] = ["Bo", "Cy"].map(|name| FriendScreen::joining(name, host.game.invitation()));
        let (screens, broker) = ([host, bo, cy], FakeRelay::default());
        let mut simulation = Simulation {
            screens,
            random,
            coverage: &mut coverage,
            in_flight: Vec::new(),
            broker,
            links: Vec::new(),
            loses_writes: seed % 2 == 1,
        };
        for turn in 0..160 {
            simulation.take_turn(route, turn);
        }
        let results = meet(simulation.screens, seed);
        coverage.results += results;
    }
    assert!(coverage.results >= 2 && coverage.consents > 0 && coverage.forks > 0, "{coverage:?}");
}

fn logs(screens: &[FriendScreen]) -> String {
    serde_json::to_string(&Vec::from_iter(screens.iter().map(|screen| &screen.game))).unwrap()
}

/// All come online together, and must agree. Returns the number of results.
fn meet(mut screens: [FriendScreen; 3], seed: u64) -> usize {
    wait(60_000);
    screens.iter_mut().for_each(|screen| screen.take(Input::Online));
    for _ in 0..8 {
        wait(1000);
        relay(screens.each_mut());
        screens.iter_mut().for_each(|screen| _ = screen.go_on());
    }
    relay(screens.each_mut());
    let [host, bo, cy] = &screens;
    for screen in &screens {
        assert!(screen.tournament() == host.tournament(), "seed {seed}: {}", logs(&screens));
        assert_eq!(
            (screen.status().presence, screen.status().refusal),
            (Presence::Live, None),
            "seed {seed}"
        );
    }
    let guest = if bo.game.seat().is_some() { bo } else { cy };
    assert_eq!(guest.record, host.record, "seed {seed}");
    assert!(host.record.keys().copied().eq(0..host.record.len() as u32), "seed {seed}");
    host.record.len()
}

#[test]
fn all_agree_after_a_lossy_network() {
    simulate(|simulation, who, turn| simulation.on_a_lossy_network(who, turn));
}

#[test]
fn all_agree_after_never_being_online_together_on_a_relay_that_forgets() {
    simulate(|simulation, who, turn| simulation.never_together(who, turn));
}

#[test]
fn all_agree_after_links_opened_in_any_order() {
    simulate(|simulation, who, turn| simulation.by_links(who, turn));
}
