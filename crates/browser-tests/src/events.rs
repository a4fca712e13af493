//! Cups and leagues, made by the model and ready to lay in a browser's store.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use model::{
    changes::event::{EventStep, RunEvent, StartEvent},
    event::{EventAct, EventKind, Terms},
    platform::Platform,
    save::Session,
};
use rules::{Rules, Seat};
use serde_json::{Value, json};

const GIVEN: [&str; 16] = [
    "Ana",
    "Tolu",
    "Zoë",
    "Mohammed",
    "Li",
    "Charlotte",
    "José",
    "Aleksandra",
    "Ben",
    "Priya",
    "Finn",
    "Amara",
    "Oliver",
    "Sıla",
    "Noah",
    "Freya",
];
const FAMILY: [&str; 17] = [
    "Ruiz",
    "Adeyemi",
    "O’Neil",
    "Haddad",
    "Wei",
    "Williams",
    "Núñez",
    "Wiśniewska",
    "Cohen",
    "Patel",
    "Murphy",
    "Okafor",
    "Smith",
    "Kaya",
    "Berg",
    "Jones",
    "Rossi",
];

/// Up to 272 different names.
pub fn class(count: usize) -> Vec<String> {
    (0..count).map(|at| format!("{} {}", GIVEN[at % GIVEN.len()], FAMILY[at % FAMILY.len()])).collect()
}

struct Seeded(RefCell<fastrand::Rng>);

impl Platform for Seeded {
    fn now(&self) -> u64 {
        1_790_000_000_000
    }

    fn random(&self) -> u64 {
        self.0.borrow_mut().u64(..)
    }

    fn compose(&self, text: &str) -> String {
        text.into()
    }

    fn fold(&self, text: &str) -> String {
        text.to_uppercase()
    }
}

/// An event that is first to 1, after this many results. A league is paired again as it needs.
pub fn event(kind: EventKind, count: usize, results: usize) -> Value {
    let (store, mut rng) = (Rc::new(RefCell::new(BTreeMap::new())), fastrand::Rng::with_seed(1));
    let mut session = Session::load(Box::new(Seeded(rng.fork().into())), Some(Box::new(store.clone())));
    session
        .apply(StartEvent {
            title: "Class 7B".into(),
            ..StartEvent::new(kind, Terms { rules: Rules::Classic, wins: 1 }, class(count))
        })
        .unwrap();
    let (game, mut entered) = (session.data().game.id, 0);
    while entered < results {
        let ready = session.data().event(game).unwrap().event.ready().next();
        let is_draw = kind == EventKind::League && rng.u8(..5) == 0;
        let act = ready.map_or(EventAct::NextRound, |pairing| {
            let winner = rng.choice(Seat::ALL);
            EventAct::Enter(pairing.id, if is_draw { None } else { winner })
        });
        session.apply(RunEvent(game, EventStep::Act(act))).unwrap();
        entered += usize::from(ready.is_some());
    }
    json!(*store.borrow())
}
