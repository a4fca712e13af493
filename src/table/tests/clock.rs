use model::changes::Action;
use rules::{Cell, Seat};

use crate::{
    table::{
        Dialog, Intent, Screen,
        view::{ActionBarView, ClockView, Headline},
    },
    tests::tab::{Tab, english},
};

fn running(tab: &Tab) -> Option<Seat> {
    Seat::ALL.into_iter().find(|&seat| ClockView::of(&tab.table, seat).unwrap().is_running)
}

#[test]
fn a_link_chooses_the_length_and_one_of_the_fixed_times() {
    let terms = |query| {
        let setup = Tab::open(query).setup();
        (setup.wins, setup.clock)
    };
    assert_eq!(terms("wins=1&clock=30"), (1, Some(30)));
    for query in ["", "wins=0&clock=7", "wins=4&clock=0", "wins=x&clock=-10", "opponent=friend&clock=10"] {
        assert_eq!(terms(query), (3, None), "{query}");
    }
    assert_eq!(ClockView::of(&Tab::open("").table, Seat::Bee), None);
}

#[test]
fn the_movers_clock_runs_from_the_first_move_while_the_board_can_be_played() {
    let covers = [
        Intent::Visible(false),
        Intent::Open(Dialog::Settings),
        Intent::Show(Screen::Puzzle),
        Intent::BeginRenaming(Seat::Bee),
        Intent::Act(Action::Resign(Seat::Bee)),
    ];
    for cover in covers {
        let mut tab = Tab::open("clock=10");
        assert_eq!(running(&tab), None);
        tab.play("5");
        tab.press("Resign");
        assert_eq!(running(&tab), Some(Seat::Sunflower), "a question is no way to gain time");
        tab.send(cover);
        assert_eq!(running(&tab), None);
    }
}

#[test]
fn the_computers_clock_stands_still() {
    let mut tab = Tab::open("clock=10&opponent=easy");
    tab.play("5");
    assert_eq!(running(&tab), None);
    tab.act(Action::Reply(tab.table.game().revision, Cell::Top.into()));
    assert_eq!(running(&tab), Some(Seat::Bee));
}

#[test]
fn running_out_loses_the_round_and_the_page_says_so() {
    let mut tab = Tab::open("clock=10");
    tab.play("5");
    tab.act(Action::RunDown(ClockView::of(&tab.table, Seat::Sunflower).unwrap().id, 0));
    assert_eq!(english(&[Headline::of(tab.table.data()).detail]), "Round 1 · Player 2 ran out of time");
    assert_eq!(
        english(&ActionBarView::of(&tab.table).narration),
        "Player 2 ran out of time. Player 1 wins the round: 1 to 0."
    );
    assert_eq!(tab.buttons(), ["Next round", "End game", "Review"]);
}
