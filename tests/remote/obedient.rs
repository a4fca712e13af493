//! Two players who go by their next step, and by a whim now and then: they resign, ask to take a move back or
//! to break a tie, move to another browser, or lose a write. Each run is two tournaments.

use std::collections::{BTreeSet, VecDeque};

use fastrand::Rng;
use model::remote::{Consent, Errand, Input, Link, Motion, NextStep, RemoteGame, SeatRequest, seats};
use rules::{BySeat, Outcome, Rules, Seat};

use crate::support::{ADDRESS, DRAW, FakeRelay, FriendScreen, wait};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Passage {
    Links,
    /// Through a relay, and never online together.
    Apart,
    Live,
}

struct ObedientRun {
    passage: Passage,
    screens: BySeat<FriendScreen>,
    /// The links that each player has been sent, and has not opened.
    inboxes: BySeat<VecDeque<String>>,
    broker: FakeRelay,
    random: Rng,
    /// What has come about, to show that the runs reach it.
    seen: BTreeSet<&'static str>,
}

impl ObedientRun {
    fn new(passage: Passage, rules: Rules, host: Seat, seed: u64) -> Self {
        let goal = if rules == Rules::Ultimate { 1 } else { 1 + (seed % 3) as u8 };
        let ann = FriendScreen::inviting_to(goal, "Ann", rules, host);
        let bo = FriendScreen::watching("Bo", ann.game.invitation());
        let screens = BySeat::new(|seat| if seat == host { ann.clone() } else { bo.clone() });
        let (inboxes, broker, seen) = Default::default();
        let mut run = Self { passage, screens, inboxes, broker, random: Rng::with_seed(seed), seen };
        run.connect(host);
        assert_eq!(run.screens[host].step(), NextStep::Send(Errand::Invite));
        run.obey(host);
        run.carry(host);
        run.read_inbox(host.other());
        run.connect(host.other());
        run.screens[host.other()].sit("Bo").unwrap();
        run.carry(host.other());
        run
    }

    fn connect(&mut self, seat: Seat) {
        if self.passage != Passage::Links {
            let screen = &mut self.screens[seat];
            screen.take(Input::Online);
            self.broker.0.values().for_each(|kept| screen.hear(kept));
        }
    }

    fn carry(&mut self, seat: Seat) {
        wait(1000);
        self.screens[seat].take(Input::Look);
        match self.passage {
            Passage::Links => {}
            Passage::Apart => self.broker.carry([&mut self.screens[seat]]),
            Passage::Live => self.broker.carry(self.screens.0.each_mut()),
        }
    }

    fn read_inbox(&mut self, seat: Seat) {
        while let Some(link) = self.inboxes[seat].pop_front() {
            self.screens[seat].open(&link).unwrap();
        }
    }

    /// Returns whether there was anything to do.
    fn obey(&mut self, seat: Seat) -> bool {
        let (screen, random) = (&mut self.screens[seat], &mut self.random);
        let status = screen.status();
        self.seen.insert(status.step.word());
        match (status.step, status.request, status.consent) {
            (NextStep::Send(errand), ..) => {
                assert!(self.passage == Passage::Links || errand == Errand::Invite, "{errand:?}");
                self.inboxes[seat.other()].push_back(screen.send());
            }
            (NextStep::Move, ..) => {
                let square = choose_square(screen, random);
                screen.play(square).unwrap();
            }
            (NextStep::NextRound, ..) => assert!(screen.go_on()),
            (NextStep::Answer, Some(SeatRequest::Wanted(_)), _) => {
                screen.act(|game| seats::answer(game, true))
            }
            (NextStep::Answer, _, Some(Consent::Wanted(motion))) => {
                assert!(screen.vote(motion, random.bool()))
            }
            (NextStep::Answer, ..) => panic!("there is nothing to answer"),
            // One of the two wants a rematch, and the other takes it up when told of it.
            (NextStep::Over, ..) if model::remote::is_behind(&screen.game) => assert!(screen.go_on()),
            (NextStep::Over, ..) if seat == Seat::Bee && screen.record.len() == 1 => return screen.go_on(),
            (NextStep::Over | NextStep::Wait, ..) => return false,
        }
        true
    }

    /// Only a player who is told to move has whims.
    fn follow_whim(&mut self, seat: Seat) {
        let screen = &mut self.screens[seat];
        let (whim, has_happened) = match self.random.u8(..50) {
            0 => ("resignation", screen.act(RemoteGame::resign).is_ok()),
            1..=2 => ("take-back", screen.vote(Motion::TakeBack(seat), true)),
            3 => ("moved seat", self.move_seat(seat)),
            4..=5 => ("lost write", self.lose_write(seat)),
            _ => ("tiebreak", screen.vote(Motion::Tiebreak, true)),
        };
        if has_happened {
            self.seen.insert(whim);
        }
    }

    /// Opens the address in another browser, and never uses the old one again.
    fn move_seat(&mut self, seat: Seat) -> bool {
        let old = &self.screens[seat];
        if !seats::may_move(&old.game) || seats::is_free(&old.game) || old.record.len() == 1 {
            return false;
        }
        let address = format!("{ADDRESS}{}", Link::bookmark(&old.game).unwrap());
        let mut new = FriendScreen::watching(&self.random.u32(..).to_string(), old.game.invitation());
        new.open(&address).unwrap();
        self.screens[seat] = new;
        wait(60_000);
        self.connect(seat);
        self.screens[seat].act(|game| seats::ask_for(game, seat));
        true
    }

    /// A move leaves, but the browser is left as it was before it.
    fn lose_write(&mut self, seat: Seat) -> bool {
        let stored = self.screens[seat].game.clone();
        self.obey(seat);
        if self.passage == Passage::Links {
            self.inboxes[seat.other()].push_back(self.screens[seat].send());
        }
        self.carry(seat);
        self.screens[seat].game = stored;
        self.screens[seat].reload();
        self.connect(seat);
        true
    }

    /// Opens the page, and does all that it says. Returns whether anything changed.
    fn visit(&mut self, seat: Seat) -> bool {
        let before = self.screens[seat].game.clone();
        if self.passage != Passage::Live {
            self.screens[seat].reload();
            self.connect(seat);
        }
        self.read_inbox(seat);
        self.carry(seat);
        if self.screens[seat].step() == NextStep::Move {
            self.follow_whim(seat);
        }
        while self.obey(seat) {
            if self.screens[seat].step() == NextStep::Move && self.screens[seat].vote(Motion::Tiebreak, true)
            {
                self.seen.insert("tiebreak");
            }
            if self.screens[seat].tournament().round().outcome() == Some(Outcome::Draw) {
                self.seen.insert("draw");
            }
        }
        self.carry(seat);
        self.screens[seat].game != before
    }

    /// Ends when both are told to wait, or that it is over, with nothing on its way.
    fn finish(&mut self, label: &str) {
        let mut idle = 0;
        for seat in Seat::ALL.into_iter().cycle().take(4000) {
            idle = if self.visit(seat) { 0 } else { idle + 1 };
            if idle == 3 {
                break;
            }
        }
        let [bee, sunflower] = &self.screens.0;
        let games = serde_json::to_string(&[&bee.game, &sunflower.game]).unwrap();
        assert_eq!([bee.step(), sunflower.step()], [NextStep::Over, NextStep::Over], "{label}: {games}");
        assert_eq!((bee.tournament(), bee.record.len()), (sunflower.tournament(), 2), "{label}: {games}");
        assert_eq!(bee.record, sunflower.record, "{label}: {games}");
    }
}

/// At random, except that Classic's first two rounds head for draws, which lead to a tiebreak.
fn choose_square(screen: &FriendScreen, random: &mut Rng) -> u8 {
    let tournament = screen.tournament();
    let draw = Vec::from_iter(DRAW.split(' ').map(|number| number.parse().unwrap()));
    let is_early = tournament.round().rules() == Rules::Classic && tournament.rounds().count() <= 2;
    match draw.strip_prefix(&screen.moves()[..]) {
        Some(&[next, ..]) if is_early => next,
        _ => random.choice(Vec::from_iter(tournament.round().legal())).unwrap().into(),
    }
}

fn always_finish(passage: Passage) {
    let mut seen = BTreeSet::new();
    for repeat in 0..std::env::var("SEEDS").map_or(2, |count| count.parse().unwrap()) {
        for (index, rules) in (0..).zip(Rules::ALL) {
            for host in Seat::ALL {
                let seed = repeat * 7 + index * 2 + host as u64;
                let mut run = ObedientRun::new(passage, rules, host, seed);
                run.finish(&format!("{rules:?}, {host:?}, seed {seed}"));
                seen.extend(run.seen);
            }
        }
    }
    for wanted in
        ["answer", "draw", "lost write", "moved seat", "next", "resignation", "take-back", "tiebreak"]
    {
        assert!(seen.contains(wanted), "no run came to: {wanted}");
    }
}

#[test]
fn they_always_finish_by_links() {
    always_finish(Passage::Links);
}

#[test]
fn they_always_finish_through_a_relay_though_never_online_together() {
    always_finish(Passage::Apart);
}

#[test]
fn they_always_finish_live() {
    always_finish(Passage::Live);
}
