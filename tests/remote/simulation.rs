//! Two impatient players and a watcher, on a network that drops, doubles,
//! delays and reorders. The host has two tabs, and every tab reloads.

use bee_and_sunflower::{
    game::Change,
    remote::{Consent, Input, Motion, Presence},
    rules::{Rules, Seat},
    tournament::Controller,
};

use crate::support::{Device, Screen, below, now, relay, reseed, wait};

struct World {
    screens: Vec<Screen>,
    /// When each message arrives, and where.
    in_flight: Vec<(u64, usize, Vec<u8>)>,
    loss_percent: usize,
}

/// How often the rarer things came about, to show that the runs reach them.
#[derive(Debug, Default)]
struct Tally {
    results: usize,
    withdrawn: usize,
    consents: usize,
}

impl World {
    fn carry(&mut self, tally: &mut Tally) {
        let sent: Vec<_> = self.screens.iter_mut().flat_map(|screen| screen.outbox.drain(..)).collect();
        for (message, to) in
            sent.iter().flat_map(|message| (0..self.screens.len()).map(move |to| (message, to)))
        {
            let copies = if below(100) < self.loss_percent { 0 } else { 1 + usize::from(below(5) == 0) };
            for _ in 0..copies {
                let delay = below(if below(10) == 0 { 60_000 } else { 1500 });
                self.in_flight.push((now() + delay as u64, to, message.clone()));
            }
        }
        for (_, to, message) in self.in_flight.extract_if(.., |(at, ..)| *at <= now()) {
            let screen = &mut self.screens[to];
            let results = screen.game().results().len();
            screen.take(Input::Heard(message));
            assert_eq!(screen.status().fault, None, "an honest message was refused");
            tally.withdrawn += usize::from(screen.game().results().len() < results);
        }
    }
}

fn fidget(screen: &mut Screen, tally: &mut Tally) {
    screen.session.sync(&screen.device.entries.borrow().keys().cloned().collect::<Vec<_>>());
    let game = screen.game().clone();
    let seat =
        Seat::ALL.into_iter().find(|&seat| game.controller(seat) == Controller::Here).unwrap_or(Seat::Bee);
    let legal: Vec<_> = game.tournament().round().legal().collect();
    match (below(40), screen.status().consent) {
        (0, _) => *screen = screen.device.tab(),
        (1, _) if !legal.is_empty() => {
            // The tab dies between saving a move and telling of it.
            let _ = screen.session.apply(Change::Play(legal[below(legal.len())]));
            *screen = screen.device.tab();
        }
        (2..=3, _) => _ = screen.act(Change::Resign(seat)),
        (4..=6, _) => screen.take(Input::Support(Motion::TakeBack(seat))),
        (7..=8, _) => screen.take(Input::Support(Motion::Tiebreak)),
        (9..=12, Some(Consent::Wanted(motion))) => screen.take(Input::Decline(motion)),
        (13..=30, Some(Consent::Wanted(motion))) => {
            screen.take(Input::Support(motion));
            tally.consents += 1;
        }
        _ if legal.is_empty() => _ = screen.next_round() || screen.act(Change::NewTournament),
        _ => _ = screen.act(Change::Play(legal[below(legal.len())])),
    }
}

fn run(seed: u64, tally: &mut Tally) {
    reseed(seed);
    let host = Device::default().invite("Ann", Rules::ALL[below(3)], Seat::ALL[below(2)]);
    let [bo, cy] = ["Bo", "Cy"].map(|name| Device::default().join(name, host.invitation));
    let screens = vec![host.device.tab(), host, bo, cy];
    let mut world = World { screens, in_flight: Vec::new(), loss_percent: 0 };
    for turn in 0..400 {
        if turn % 50 == 0 {
            world.loss_percent = [0, 20, 50, 100][below(4)];
        }
        wait(below(600) as u64);
        fidget(&mut world.screens[below(4)], tally);
        world.screens[below(4)].take(Input::Look);
        world.carry(tally);
    }

    // The network mends: heartbeats alone must do the rest.
    let [tab, host, bo, cy] = &mut world.screens[..] else { unreachable!() };
    for _ in 0..3 {
        wait(4000);
        [&mut *tab, host, bo, cy].into_iter().for_each(|screen| screen.take(Input::Look));
        relay([tab, host, bo, cy]);
    }
    for screen in [&*tab, bo, cy] {
        assert_eq!(screen.game().tournament(), host.game().tournament(), "seed {seed}");
        assert_eq!((screen.status().presence, screen.status().fault), (Presence::Live, None), "seed {seed}");
    }

    let scores = |screen: &Screen| {
        let session = screen.device.open();
        let mut scores: Vec<_> = session.game().results().iter().map(|result| result.score.0).collect();
        scores.sort_unstable();
        scores
    };
    let (guest, watcher) = if is_seated(bo) { (bo, cy) } else { (cy, bo) };
    assert_eq!((scores(guest), scores(watcher)), (scores(host), Vec::new()), "seed {seed}");
    let message = crate::wire::Message::of(host);
    let is_won = host.game().tournament().score().0.contains(&3);
    assert_eq!(scores(host).len(), message.tournaments_settled as usize + usize::from(is_won), "seed {seed}");
    tally.results += scores(host).len();
}

fn is_seated(screen: &Screen) -> bool {
    Seat::ALL.into_iter().any(|seat| screen.game().controller(seat) == Controller::Here)
}

#[test]
fn all_agree_in_the_end_and_each_result_counts_once_on_each_side() {
    let mut tally = Tally::default();
    (0..80).for_each(|seed| run(seed, &mut tally));
    assert!(tally.results > 80 && tally.withdrawn > 0 && tally.consents > 80, "{tally:?}");
}
