use engine::{Engine, coach, coach::Request};
use model::changes::{Action, Setup};
use rules::{Cell, Seat, Square};

use crate::{
    reducer::Reducer,
    table::{
        Cue, Dialog, Effect, Intent, Notice, Screen, Snapshot, notice, renaming, subscriptions,
        view::{Accent, ActionBarView, Keyed, Scene},
    },
    tests::tab::{Tab, crown, english},
};

const DRAW: &str = "1 2 3 5 4 6 8 7 9";

fn answer(tab: &mut Tab, request: &Request) {
    let response = coach::respond(&mut Engine::new(|| 0.0, 1), request);
    tab.send(Intent::Answered(request.clone(), response));
}

fn accented(tab: &Tab, accent: Accent) -> Vec<u8> {
    Scene::of(&tab.table)
        .spots()
        .filter(|spot| spot.accent == Some(accent))
        .map(|spot| spot.square.into())
        .collect()
}

#[test]
fn a_move_is_asked_for_and_shown_only_once_it_has_been_saved() {
    let mut tab = Tab::open("");
    let square = Square::from(Cell::Centre);
    assert_eq!(tab.table.reduce(Intent::Pick(square)), [Effect::Apply(Action::Play(square))]);
    assert_eq!(tab.plies(), 0);
    tab.play("5");
    assert_eq!(english(&ActionBarView::of(&tab.table).narration), "Player 1 played centre. Player 2’s turn.");
}

#[test]
fn the_row_has_what_can_be_done_and_keeps_still_while_a_round_is_played() {
    let mut tab = Tab::open("");
    assert_eq!(tab.buttons(), ["(Undo)", "Hint", "Resign"]);
    tab.play("5");
    assert_eq!(tab.buttons(), ["Undo", "Hint", "Resign"]);
    tab.act(Action::Resign(Seat::Sunflower));
    assert_eq!(tab.buttons(), ["Next round", "End game", "Review", "Bring back"]);
    tab.press("Next round");
    assert_eq!(tab.buttons(), ["Hint", "Resign", "Review", "Bring back"]);
    tab.play("5");
    assert_eq!(tab.buttons(), ["Undo", "Hint", "Resign", "Review"]);
}

#[test]
fn an_offer_waits_while_the_row_is_full() {
    let mut tab = Tab::open("rules=ultimate");
    tab.act(Action::Resign(Seat::Bee));
    tab.press("Next round");
    assert_eq!(tab.buttons(), ["Hint", "Resign", "Review", "Bring back"]);
    assert!(!tab.message().contains("New to Ultimate"));
}

#[test]
fn resign_asks_the_mover_by_name_and_only_one_answer_is_yes() {
    let mut tab = Tab::open("");
    tab.press("Resign");
    assert_eq!(tab.message(), "Player 1, do you give up this round?");
    assert_eq!(tab.buttons(), ["Resign", "Ask the other player", "Keep playing"]);
    tab.press("Ask the other player");
    assert_eq!(tab.message(), "Player 2, do you give up this round?");
    assert_eq!(tab.table.game().tournament.score().0, [0, 0]);
    tab.press("Resign");
    assert_eq!(tab.table.game().tournament.score().0, [1, 0]);
}

#[test]
fn against_the_computer_it_is_the_person_who_resigns_even_while_it_thinks() {
    let mut tab = Tab::open("opponent=easy&side=sunflower");
    tab.press("Resign");
    assert_eq!(tab.buttons(), ["Resign", "Keep playing"]);
    tab.press("Resign");
    assert_eq!(tab.table.game().tournament.round().resigned(), Some(Seat::Sunflower));
}

#[test]
fn the_board_clears_by_itself_only_while_someone_is_looking_at_it() {
    let waits = [Intent::Visible(false), Intent::Open(Dialog::Record), Intent::Show(Screen::Review)];
    for intent in waits {
        let mut tab = Tab::open("");
        tab.play("1 4 2 5 3");
        assert_eq!(
            subscriptions::timer(&tab.table),
            Some((3000, Action::NextRound(tab.table.game().revision)))
        );
        tab.send(intent);
        assert_eq!(subscriptions::timer(&tab.table), None);
    }
    let mut tab = Tab::open("rules=ultimate");
    tab.act(Action::Resign(Seat::Bee));
    assert_eq!(subscriptions::timer(&tab.table), None);
}

#[test]
fn a_stale_timer_leaves_the_next_finished_round_alone() {
    let mut tab = Tab::open("");
    tab.play("1 4 2 5 3");
    let (_, stale) = subscriptions::timer(&tab.table).unwrap();
    tab.press("Next round");
    tab.play("1 4 2 5 3");
    tab.act(stale);
    assert_eq!((tab.plies(), tab.message()), (5, String::new()));
}

#[test]
fn only_a_tab_in_view_thinks_and_an_answer_to_an_earlier_position_is_dropped() {
    let mut tab = Tab::open("opponent=medium");
    tab.play("5");
    let stale = subscriptions::request(&tab.table).unwrap();
    tab.send(Intent::Visible(false));
    assert_eq!(subscriptions::request(&tab.table), None);
    tab.send(Intent::Visible(true));
    tab.press("Undo");
    tab.play("1");
    answer(&mut tab, &stale);
    assert_eq!(subscriptions::timer(&tab.table), None);

    let request = subscriptions::request(&tab.table).unwrap();
    answer(&mut tab, &request);
    assert_eq!(subscriptions::timer(&tab.table), None, "the pause is not over");
    tab.send(Intent::Paused(subscriptions::reply_pause(&tab.table).unwrap().1));
    tab.press("Resign");
    assert_eq!(subscriptions::timer(&tab.table), None, "a reply would take the question away");
    tab.press("Keep playing");
    tab.act(subscriptions::timer(&tab.table).unwrap().1);
    assert_eq!(tab.plies(), 2);
}

#[test]
fn a_failed_engine_is_asked_again_on_request() {
    let mut tab = Tab::open("opponent=easy&side=sunflower");
    let request = subscriptions::request(&tab.table).unwrap();
    tab.send(Intent::Answered(request.clone(), None));
    assert_eq!(
        (subscriptions::request(&tab.table), notice::standing(&tab.table)[0]),
        (None, Notice::EngineFailed)
    );
    tab.send(Intent::Accept(Notice::EngineFailed));
    assert_eq!(subscriptions::request(&tab.table), Some(request));
}

#[test]
fn a_hint_admits_a_lost_position() {
    let mut tab = Tab::open("");
    tab.play("1 2 5 9 7");
    tab.press("Hint");
    let request = subscriptions::request(&tab.table).unwrap();
    answer(&mut tab, &request);
    assert!(tab.message().contains("is lost"), "{}", tab.message());
    assert_eq!(accented(&tab, Accent::Advised).len(), 1);
}

#[test]
fn the_helper_shows_the_threat_for_every_losing_move_of_its_own_player() {
    let mut tab = Tab::open("");
    tab.act(Action::SetHelper(tab.table.data().person(Seat::Sunflower).unwrap(), true));
    tab.play("1 5 2");
    for risky in [9, 9, 4] {
        tab.play(&risky.to_string());
        assert_eq!((accented(&tab, Accent::Slip), accented(&tab, Accent::Threat)), (vec![risky], vec![3]));
        tab.press("Think again");
    }
    tab.play("4");
    tab.press("Play it");
    tab.play("9");
    assert_eq!(tab.plies(), 5, "the bee is not asked");
}

#[test]
fn two_draws_offer_the_tiebreak_before_and_after_the_board_clears() {
    let mut tab = Tab::open("");
    tab.play(DRAW);
    tab.press("Next round");
    tab.play(DRAW);
    assert_eq!(tab.buttons(), ["Next round", "End game", "Review", "Play Vanishing"]);
    tab.press("Next round");
    assert_eq!(tab.buttons(), ["Hint", "Resign", "Review", "Play Vanishing"]);
}

#[test]
fn a_lopsided_tournament_suggests_a_closer_level() {
    let mut tab = Tab::open("opponent=hard");
    for _ in 0..3 {
        tab.act(Action::NextRound(tab.table.game().revision));
        tab.act(Action::Resign(Seat::Bee));
    }
    tab.press("Try Clever");
    assert_eq!(tab.setup().opponent.word(), "clever");
}

#[test]
fn a_rename_form_closes_when_its_person_leaves_the_seat() {
    let mut tab = Tab::open("");
    tab.send(Intent::BeginRenaming(Seat::Bee));
    tab.act(Action::Start(Setup { side: Seat::Sunflower, ..tab.setup() }));
    let before = tab.table.data().names();
    tab.send(Intent::Rename("Ann".into()));
    assert!(tab.table.renaming.is_none() && tab.table.data().names() == before);
}

#[test]
fn sound_is_off_until_asked_for_and_then_follows_the_game() {
    let mut tab = Tab::open("");
    tab.play("1");
    tab.send(Intent::ToggleSound);
    tab.play("4 4 2");
    tab.press("Undo");
    tab.play("2 5 3");
    let [bee, sunflower] = Seat::ALL.map(Cue::Mark);
    let cues = [Cue::SwitchedOn, sunflower, Cue::Refused, bee, bee, sunflower, Cue::Round];
    assert_eq!(tab.effects[1..], cues.map(Effect::Sound));
}

#[test]
fn a_digit_plays_in_the_open_board_or_first_chooses_one() {
    let mut tab = Tab::open("rules=ultimate");
    let pick = |number: u8| Keyed::Pick(number.try_into().unwrap());
    assert_eq!(Scene::of(&tab.table).key(Cell::Top, None), Keyed::Aim(Cell::Top));
    assert_eq!(Scene::of(&tab.table).key(Cell::Right, Some(Cell::Top)), pick(26));
    tab.play("26");
    assert_eq!(Scene::of(&tab.table).key(Cell::Centre, None), pick(65));
    assert_eq!(Scene::of(&Tab::open("").table).key(Cell::Centre, None), pick(5));
}

#[test]
fn an_offer_outlasts_a_hint_and_a_refusal_and_the_tiebreak_says_how_it_works() {
    let mut tab = Tab::open("rules=ultimate");
    tab.play("55 55");
    assert_eq!((tab.buttons()[3].as_str(), tab.message().contains("taken")), ("Teach me", true));

    let mut tab = Tab::open("");
    for _ in 0..2 {
        tab.play(DRAW);
        tab.press("Next round");
    }
    tab.press("Hint");
    tab.press("Play Vanishing");
    assert!(tab.message().contains("three marks"));
}

#[test]
fn bring_back_says_what_it_will_do_and_does_that() {
    let mut tab = Tab::open("");
    tab.play("1 4 2 5 3");
    tab.press("End game");
    assert_eq!((tab.plies(), tab.message().as_str()), (0, "“Bring back” returns the game that was ended."));
    tab.press("Bring back");
    for _ in 0..2 {
        tab.press("Next round");
        tab.act(Action::Resign(Seat::Sunflower));
    }
    assert_eq!(
        (tab.table.data().wins(Seat::Bee), tab.message().as_str()),
        (1, "“Bring back” undoes the resignation and the win.")
    );
    assert_eq!(tab.effects.last(), Some(&Effect::KeepStorage));
    assert_eq!(tab.buttons(), ["New tournament", "Review", "Bring back"]);
    tab.press("Bring back");
    assert_eq!(tab.table.data().wins(Seat::Bee), 0);

    tab.act(Action::Resign(Seat::Sunflower));
    tab.press("New tournament");
    assert_eq!(tab.buttons(), ["(Undo)", "Hint", "Resign"]);
    assert_eq!(tab.table.data().wins(Seat::Bee), 1);
}

#[test]
fn starting_a_game_that_is_under_way_says_that_it_goes_on() {
    let mut tab = Tab::open("");
    tab.play("5");
    tab.act(Action::Start(tab.setup()));
    assert_eq!((tab.plies(), tab.message().as_str()), (1, "This game was under way, so it goes on."));
}

#[test]
fn a_default_name_with_a_round_behind_it_has_both_meanings() {
    let mut tab = Tab::open("");
    assert!(!renaming::offers_someone_else(&tab.table, Seat::Sunflower));
    tab.play("1 4 2 5 3");
    assert!(renaming::offers_someone_else(&tab.table, Seat::Sunflower));
}

#[test]
fn the_browser_is_asked_once_to_keep_the_store() {
    let mut tab = Tab::open("");
    for _ in 0..2 {
        crown(&mut tab.session.borrow_mut(), Seat::Bee);
        let saved = Snapshot::of(&tab.session.borrow());
        tab.send(Intent::Synced(saved));
        assert_eq!(tab.effects.iter().filter(|&effect| *effect == Effect::KeepStorage).count(), 1);
        tab.act(Action::NewTournament);
    }
}

#[test]
fn a_game_that_is_set_aside_is_said_to_be_kept_until_a_person_plays() {
    const KEPT: &str = "The game before this one is kept in Games.";
    let mut tab = Tab::open("");
    tab.act(Action::Start(Setup { wins: 2, ..tab.setup() }));
    assert_eq!(tab.message(), "", "an empty board is not kept");
    tab.play("5");
    tab.follow("opponent=easy&side=sunflower");
    tab.send(Intent::Accept(Notice::LinkWaits));
    assert_eq!(tab.message(), KEPT);
    tab.act(Action::Reply(tab.table.game().revision, Cell::Centre.into()));
    assert_eq!((tab.plies(), tab.message().as_str()), (1, KEPT));
    tab.play("1");
    assert_eq!(tab.message(), "");
}

#[test]
fn a_press_on_the_board_puts_the_rename_form_away_and_is_no_move() {
    let mut tab = Tab::open("");
    tab.send(Intent::BeginRenaming(Seat::Bee));
    tab.play("5");
    assert!(tab.table.renaming.is_none() && tab.plies() == 0);
}
