//! A page on a real session, with its effects carried out by hand.

use std::{cell::Cell, collections::BTreeMap, fs};

use model::{
    changes::{Action, Setup},
    platform::Platform,
    save::Session,
};

use crate::page::{
    Arrival, Effect, Intent, Page, Reducer, SetupLink, Snapshot,
    message::{Catalogue, Message},
    view::{ActionBarView, Control},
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

/// One language of `assets/locales/`, with English plurals.
pub struct File(pub BTreeMap<String, String>);

impl File {
    pub fn read(tag: &str) -> Self {
        let folders = [format!("assets/locales/{tag}"), format!("assets/locales/{tag}/lazy")];
        let paths = folders.iter().flat_map(|folder| fs::read_dir(folder).unwrap());
        let texts = paths.filter_map(|entry| fs::read_to_string(entry.unwrap().path()).ok());
        Self(texts.flat_map(|text| serde_json::from_str::<BTreeMap<_, _>>(&text).unwrap()).collect())
    }
}

impl Catalogue for File {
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
    let catalogue = File::read("en");
    Vec::from_iter(sentences.iter().map(|sentence| sentence.in_language(&catalogue))).join(" ")
}

pub struct Tab {
    pub page: Page,
    pub session: Session,
    /// Every effect but a change to the game.
    pub effects: Vec<Effect>,
}

impl Tab {
    pub fn open(query: &str) -> Self {
        let session = Session::open(Box::<Counter>::default(), None);
        let mut tab = Self { page: Page::new(Snapshot::of(&session)), session, effects: Vec::new() };
        tab.follow(query);
        tab
    }

    pub fn follow(&mut self, query: &str) {
        let value =
            |name: &str| query.split('&').find_map(|pair| Some(pair.strip_prefix(name)?[1..].to_owned()));
        self.send(Intent::Arrived(Arrival { link: SetupLink::read(value), ..Arrival::default() }));
    }

    pub fn send(&mut self, intent: Intent) {
        for effect in self.page.reduce(intent) {
            match effect {
                Effect::Apply(action) => {
                    let verdict = self.session.apply(action.clone());
                    self.send(Intent::Applied(action, verdict, Snapshot::of(&self.session)));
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

    /// The bar's six places: the upper row, then the lower.
    fn places(&self) -> Vec<Option<Control>> {
        let bar = ActionBarView::of(&self.page);
        let places = [bar.way_back, bar.way_on, bar.offer].into_iter().chain(bar.controls);
        places.map(|place| place.filter(|control| control.intent.is_some())).collect()
    }

    pub fn buttons(&self) -> Vec<String> {
        self.places()
            .into_iter()
            .map(|place| english(place.map(|control| control.label).as_slice()))
            .collect()
    }

    pub fn press(&mut self, label: &str) {
        let place = self.buttons().iter().position(|each| each == label).expect(label);
        self.send(self.places()[place].clone().unwrap().intent.expect("a button with something to do"));
    }

    pub fn message(&self) -> String {
        english(&ActionBarView::of(&self.page).message)
    }

    pub fn setup(&self) -> Setup {
        Setup::of(self.page.data())
    }

    pub fn plies(&self) -> usize {
        self.page.game().tournament.round().moves().len()
    }
}
