//! A page on a real session, with its effects carried out by hand.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    fs,
    rc::Rc,
};

use model::{
    changes::{Action, Setup},
    platform::Platform,
    save::Session,
    tournament::Phase,
};
use rules::{BySeat, Seat};
use yew::Callback;

use crate::{
    reducer::Reducer,
    table::{
        Arrival, Effect, Intent, Runtime, Saved, SetupLink, Snapshot, TableState,
        view::{ActionBarView, Control},
    },
    words::{DayFormat, Locale, Message},
};

#[derive(Default)]
pub struct Counter(Cell<u64>);

impl Platform for Counter {
    fn now(&self) -> u64 {
        self.0.replace(self.0.get() + 1)
    }

    fn random(&self) -> u64 {
        self.now().wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }

    fn compose(&self, text: &str) -> String {
        text.into()
    }

    fn fold(&self, text: &str) -> String {
        text.to_uppercase()
    }
}

/// One language of `assets/locales/`, with English plurals and digits, and stand-ins for dates.
pub struct LocaleFiles(pub BTreeMap<String, String>, String);

impl LocaleFiles {
    pub fn read(tag: &str) -> Self {
        let folders = [format!("assets/locales/{tag}"), format!("assets/locales/{tag}/lazy")];
        let paths = folders.iter().flat_map(|folder| fs::read_dir(folder).unwrap());
        let texts = paths.filter_map(|entry| fs::read_to_string(entry.unwrap().path()).ok());
        Self(
            texts.flat_map(|text| serde_json::from_str::<BTreeMap<_, _>>(&text).unwrap()).collect(),
            tag.into(),
        )
    }
}

impl Locale for LocaleFiles {
    fn tag(&self) -> &str {
        &self.1
    }

    fn date(&self, milliseconds: u64) -> String {
        self.day((milliseconds / 86_400_000) as u32, DayFormat::Date)
    }

    fn day(&self, day: u32, format: DayFormat) -> String {
        format!("{format:?} {day}")
    }

    fn entry(&self, key: &str) -> Option<String> {
        self.0.get(key).cloned()
    }

    fn plural(&self, count: u32) -> String {
        if count == 1 { "one" } else { "other" }.into()
    }

    fn number(&self, number: u32) -> String {
        number.to_string()
    }

    fn is_right_to_left(&self) -> bool {
        self.0["language.direction"] == "rtl"
    }

    fn complain(&self, key: &str) {
        panic!("no such entry or placeholder: {key}");
    }
}

pub fn english(sentences: &[Message]) -> String {
    let catalogue = LocaleFiles::read("en");
    Vec::from_iter(sentences.iter().map(|sentence| sentence.in_language(&catalogue))).join(" ")
}

pub struct Tab {
    pub table: TableState,
    pub session: Rc<RefCell<Session>>,
    /// Every effect but a change to the game.
    pub effects: Vec<Effect>,
}

impl Tab {
    pub fn open(query: &str) -> Self {
        let session = Session::load(Box::<Counter>::default(), None);
        let mut tab = Self::on(session);
        tab.follow(query);
        tab
    }

    /// A tab on a session that has been prepared, as by [`after`].
    pub fn on(session: Session) -> Self {
        Self {
            table: TableState::new(Snapshot::of(&session)),
            session: Rc::new(RefCell::new(session)),
            effects: Vec::new(),
        }
    }

    /// What components read the session through. What they send to the table is dropped.
    pub fn runtime(&self) -> Runtime {
        Runtime::new(Saved::new(self.session.clone()), Callback::noop())
    }

    pub fn follow(&mut self, query: &str) {
        let value =
            |name: &str| query.split('&').find_map(|pair| Some(pair.strip_prefix(name)?[1..].to_owned()));
        self.send(Intent::Arrived(Arrival { link: SetupLink::read(value), ..Arrival::default() }));
    }

    pub fn send(&mut self, intent: Intent) {
        for effect in self.table.reduce(intent) {
            match effect {
                Effect::Apply(action) => {
                    let verdict = self.session.borrow_mut().apply(action.clone());
                    let snapshot = Snapshot::of(&self.session.borrow());
                    self.send(Intent::Applied(action, verdict, snapshot));
                }
                other => self.effects.push(other),
            }
        }
    }

    pub fn act(&mut self, action: Action) {
        self.send(Intent::Act(action));
    }

    pub fn play(&mut self, squares: &str) {
        for number in squares.split_whitespace() {
            self.send(Intent::Pick(number.parse::<u8>().unwrap().try_into().unwrap()));
        }
    }

    /// The bar's row. A button that has nothing to do is in brackets.
    pub fn buttons(&self) -> Vec<String> {
        let name = |control: &Control| {
            let label = english(std::slice::from_ref(&control.label));
            if control.intent.is_some() { label } else { format!("({label})") }
        };
        ActionBarView::of(&self.table).buttons().map(name).collect()
    }

    pub fn press(&mut self, label: &str) {
        let place = self.buttons().iter().position(|each| each == label).expect(label);
        let intent = ActionBarView::of(&self.table).buttons().nth(place).unwrap().intent.clone();
        self.send(intent.unwrap());
    }

    pub fn message(&self) -> String {
        english(&ActionBarView::of(&self.table).message)
    }

    pub fn setup(&self) -> Setup {
        Setup::of(self.table.data())
    }

    pub fn plies(&self) -> usize {
        self.table.game().tournament.round().moves().len()
    }
}

/// Plays the tournament at the table out, by resignations.
pub fn crown(session: &mut Session, champion: Seat) {
    loop {
        let change = match session.data().game.tournament.phase() {
            Phase::Playing(_) => Action::Resign(champion.other()),
            Phase::RoundOver(_) => Action::NextRound(session.data().game.revision),
            Phase::Champion(_) => return,
        };
        session.apply(change).unwrap();
    }
}

/// A session in which the first of each pair has beaten the second.
pub fn after(results: &[[&str; 2]]) -> Session {
    let mut session = Rc::into_inner(Tab::open("").session).unwrap().into_inner();
    for names in results {
        let mut setup = Setup::of(session.data());
        setup.names = BySeat(names.map(|name| Some(name.into())));
        session.apply(Action::Start(setup)).unwrap();
        crown(&mut session, Seat::Bee);
    }
    session
}
