//! The page's markup, drawn by Yew's server renderer. No effect runs, so this checks what is drawn from a
//! state; what a press, the focus or a timer does is for the reducers' tests or the browser's.

mod computer;
mod rounds;
mod rule_sets;
mod steps;

use std::rc::Rc;

use futures_executor::block_on;
use scraper::{ElementRef, Html, Selector};
use yew::{BaseComponent, LocalServerRenderer};

use super::tab::{LocaleFiles, Tab};
use crate::{
    app::{GameScreen, GameScreenProps},
    lazy::{self, LoadedParts},
    table::{Dialog, Intent, LazyPart, Screen},
    words::Words,
};

/// Rendered HTML, to query by CSS selector.
pub struct Markup(Html);

impl Markup {
    /// The whole page for a tab, with any dialog or screen that it has open, in a language of `assets/locales/`.
    pub fn of(tab: &Tab, language: &str) -> Self {
        Self::with_parts(tab, language, &LazyPart::ALL)
    }

    /// As [`Markup::of`], while only these lazy parts have arrived.
    pub fn with_parts(tab: &Tab, language: &str, parts: &[LazyPart]) -> Self {
        let loaded = parts.iter().map(|&part| (part, block_on(lazy::view_of(part)).unwrap()));
        Self::of_component::<GameScreen>(GameScreenProps {
            table: Rc::new(tab.table.clone()),
            runtime: tab.runtime(),
            words: Words::new(LocaleFiles::read(language)),
            lazy: LoadedParts(loaded.collect()),
        })
    }

    /// Any component. One that has words needs a `ContextProvider<Appearance>` around it.
    pub fn of_component<C: BaseComponent>(props: C::Properties) -> Self {
        let renderer = LocalServerRenderer::<C>::with_props(props).hydratable(false);
        Self(Html::parse_fragment(&block_on(renderer.render())))
    }

    pub fn all(&self, selector: &str) -> Vec<ElementRef<'_>> {
        self.0.select(&Selector::parse(selector).unwrap()).collect()
    }

    /// Fails unless exactly one element matches.
    #[track_caller]
    pub fn one(&self, selector: &str) -> ElementRef<'_> {
        let found = self.all(selector);
        assert_eq!(found.len(), 1, "{selector}");
        found[0]
    }

    #[track_caller]
    pub fn text(&self, selector: &str) -> String {
        self.one(selector).text().collect()
    }

    #[track_caller]
    pub fn attribute(&self, selector: &str, name: &str) -> Option<&str> {
        self.one(selector).attr(name)
    }
}

#[test]
fn a_move_shows_on_the_board_in_the_header_and_on_the_panels() {
    let mut tab = Tab::open("");
    tab.play("5");
    let page = Markup::of(&tab, "en");
    assert_eq!(page.all("[data-square]").len(), 9);
    assert_eq!(page.text("[data-square='5'][data-mark=bee]"), "🐝");
    assert_eq!(page.text("h1 .title"), "Player 2’s turn");
    assert_eq!(page.attribute(".panel.active", "data-seat"), Some("sunflower"));
}

#[test]
fn every_dialog_is_drawn_with_its_title_in_every_language() {
    let dialogs = [
        (Dialog::NewGame, "new-game.title"),
        (Dialog::Games, "games.title"),
        (Dialog::PasteLink, "friend.paste"),
        (Dialog::Record, "record.title"),
        (Dialog::Settings, "settings.title"),
        (Dialog::Keys, "keys.title"),
    ];
    for language in ["en", "es", "ar"] {
        for (dialog, key) in dialogs {
            let mut tab = Tab::open("");
            tab.send(Intent::Open(dialog));
            assert_eq!(Markup::of(&tab, language).text("dialog h2"), LocaleFiles::read(language).0[key]);
        }
    }
}

#[test]
fn each_of_the_coachs_screens_takes_the_place_of_the_table() {
    for (screen, card) in
        [(Screen::Review, ".review-card"), (Screen::Puzzle, ".puzzle-card"), (Screen::Lesson, ".trail")]
    {
        let mut tab = Tab::open("");
        tab.play("1 4 2 5 3");
        tab.send(Intent::Show(screen));
        let page = Markup::of(&tab, "en");
        assert_eq!([card, ".coach-screen .board", "h1"].map(|selector| page.all(selector).len()), [1; 3]);
    }
}

#[test]
fn a_press_that_must_wait_shows_so_over_a_board_that_can_be_played() {
    for (press, part) in
        [(Intent::Open(Dialog::NewGame), LazyPart::NewGame), (Intent::Show(Screen::Puzzle), LazyPart::Puzzle)]
    {
        let mut tab = Tab::open("");
        let is_waiting =
            |tab: &Tab, parts| !Markup::with_parts(tab, "en", parts).all(".one-moment").is_empty();
        assert!(!is_waiting(&tab, &[]));
        tab.send(press);
        tab.play("5");
        assert_eq!(Markup::with_parts(&tab, "en", &[]).text("[data-mark=bee]"), "🐝");
        assert!(is_waiting(&tab, &[LazyPart::Journal]));
        assert!(Markup::with_parts(&tab, "en", &[part]).all(".one-moment").is_empty());

        tab.send(Intent::LazyFailed(LazyPart::Record));
        assert!(is_waiting(&tab, &[]), "nobody waits for the part that failed");
        tab.send(Intent::LazyFailed(part));
        assert!(!is_waiting(&tab, &[]));
        assert!(Markup::with_parts(&tab, "en", &[]).text(".notices").contains("could not be fetched"));
    }
}

#[test]
fn a_desks_link_whose_part_fails_says_so() {
    let mut tab = Tab::open("");
    tab.send(Intent::Show(Screen::Tablet));
    tab.send(Intent::LazyFailed(LazyPart::Tablet));
    let page = Markup::with_parts(&tab, "en", &[]);
    assert!(page.text(".notices").contains("could not be fetched"));
    assert!(page.all("[data-square]").is_empty());
}
