use model::{changes::Action, games::Controller};
use rules::{Cell, Level, Rules, Seat};

use crate::{
    table::{Arrival, Effect, Intent, Notice, notice},
    tests::tab::Tab,
};

#[test]
fn a_link_is_read_in_any_case_and_then_forgotten() {
    let tab = Tab::open("rules=ULTIMATE&opponent=Clever&side=SunFlower");
    let game = tab.table.game();
    assert_eq!(
        (game.tournament.rules(), game.mode.controller(Seat::Bee)),
        (Rules::Ultimate, Controller::Computer(Level::Clever))
    );
    assert_eq!(tab.effects, [Effect::ForgetLink]);
}

#[test]
fn unknown_values_are_ignored() {
    let plain = Tab::open("").setup();
    for query in ["rules=chess&opponent=", "side=sunflower"] {
        assert_eq!(Tab::open(query).setup(), plain);
    }
}

#[test]
fn a_link_waits_for_a_tournament_under_way_until_it_is_told_not_to() {
    let mut tab = Tab::open("");
    tab.play("5");
    tab.follow("opponent=easy");
    assert!(tab.plies() == 1 && notice::standing(&tab.table).contains(&Notice::LinkWaits));
    tab.send(Intent::Accept(Notice::LinkWaits));
    assert_eq!(tab.setup().opponent, Controller::Computer(Level::Easy));
    assert!(!notice::standing(&tab.table).contains(&Notice::LinkWaits));
    let set_aside = tab.table.data().set_aside().next().unwrap();
    tab.act(Action::Resume(set_aside));
    assert_eq!((tab.plies(), tab.setup().opponent), (1, Controller::Here));
}

#[test]
fn an_early_tap_is_played_only_on_the_board_that_was_painted() {
    for (query, plies) in [("", 1), ("rules=vanishing", 0)] {
        let mut tab = Tab::open(query);
        tab.send(Intent::Arrived(Arrival { early_tap: Some(Cell::Centre), ..Arrival::default() }));
        assert_eq!(tab.plies(), plies);
    }
}
