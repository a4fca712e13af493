//! What the markup tests do to a tab in the browser's place, and how they read the page.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use engine::{Engine, coach};
use model::save::Session;

use super::Markup;
use crate::{
    table::{Intent, subscriptions},
    tests::tab::{Counter, Tab},
};

pub const DRAW: &str = "1 2 3 5 4 6 8 7 9";

pub type SharedStore = Rc<RefCell<BTreeMap<String, String>>>;

/// A tab on whatever is in the store. To open another is to reload.
pub fn open_on(store: &SharedStore, query: &str) -> Tab {
    let mut tab = Tab::on(Session::load(Box::<Counter>::default(), Some(Box::new(store.clone()))));
    tab.follow(query);
    tab
}

/// Gives the engine's answer to what the table is asking.
pub fn answer(tab: &mut Tab) {
    let request = subscriptions::request(&tab.table).expect("a question for the engine");
    let response = coach::respond(&mut Engine::new(|| 0.0, 1), &request);
    tab.send(Intent::Answered(request, response));
}

/// Runs the table's timers, if it has any.
pub fn wait(tab: &mut Tab) {
    if let Some((_, revision)) = subscriptions::reply_pause(&tab.table) {
        tab.send(Intent::Paused(revision));
    }
    if let Some((_, action)) = subscriptions::timer(&tab.table) {
        tab.act(action);
    }
}

/// One attribute of every element that matches, with spaces between.
pub fn values(tab: &Tab, selector: &str, attribute: &str) -> String {
    let page = Markup::of(tab, "en");
    Vec::from_iter(page.all(selector).iter().map(|element| element.attr(attribute).unwrap())).join(" ")
}

/// The numbers of the squares that match.
pub fn squares(tab: &Tab, selector: &str) -> String {
    values(tab, selector, "data-square")
}

/// The marks as `b`, `s` and `.`, in the order of the squares' numbers.
pub fn board(tab: &Tab) -> String {
    let page = Markup::of(tab, "en");
    page.all("[data-square]")
        .iter()
        .map(|square| square.attr("data-mark").map_or(".", |seat| &seat[..1]))
        .collect()
}

pub fn rounds(tab: &Tab) -> String {
    values(tab, "[data-seat] [data-rounds]", "data-rounds")
}

pub fn tournaments(tab: &Tab) -> String {
    values(tab, "[data-seat] [data-tournaments]", "data-tournaments")
}

pub fn phase(tab: &Tab) -> String {
    values(tab, "[data-phase]", "data-phase")
}

pub fn turn(tab: &Tab) -> String {
    values(tab, "[data-phase]", "data-turn")
}

pub fn count(tab: &Tab, selector: &str) -> usize {
    Markup::of(tab, "en").all(selector).len()
}

/// Fails unless an element that matches holds these words.
#[track_caller]
pub fn assert_says(tab: &Tab, selector: &str, words: &str) {
    let page = Markup::of(tab, "en");
    let texts = Vec::from_iter(page.all(selector).iter().map(|element| String::from_iter(element.text())));
    assert!(texts.iter().any(|text| text.contains(words)), "{selector} says {texts:?}, without {words:?}");
}

#[track_caller]
pub fn assert_status(tab: &Tab, words: &str) {
    assert_says(tab, "[role=status]", words);
}
