use model::{
    changes::{
        Action, Amendment, ClockId, Setup,
        event::{EventStep, RunEvent, StartEvent},
    },
    data::skills,
    event::{EventAct, EventKind, Terms},
    games::Controller,
    people::{DisplayName, Player},
    save::Session,
};
use rules::{Level, Rules, Seat};

use super::{Browse, Browsing, RecordTask, Results, candidates, class_table, rating_chart, rivals, rows};
use crate::{
    reducer::Reducer,
    table::{Dialog, Intent, Reviewed, view::RemovalRow},
    tests::{
        markup::Markup,
        tab::{Tab, after, crown, english},
    },
};

fn name(name: &str) -> DisplayName {
    DisplayName::Name(name.into())
}

fn player(session: &Session, typed: &str) -> Player {
    rows(&session.data().record).into_iter().find(|row| row.name == name(typed)).unwrap().player
}

#[test]
fn equal_wins_share_a_place() {
    let session = after(&[["Ada", "Ben"], ["Ada", "Cy"], ["Cy", "Di"], ["Ben", "Di"]]);
    assert_eq!(Vec::from_iter(rows(&session.data().record).iter().map(|row| row.place)), [1, 2, 2, 4]);
}

#[test]
fn a_page_counts_each_person_and_each_level_apart() {
    let mut session = after(&[["Ada", "Cy"], ["Ben", "Ada"], ["Ada", "Ben"]]);
    for level in [Level::Hard, Level::Easy, Level::Hard] {
        let mut setup = Setup::of(session.data());
        setup.opponent = Controller::Computer(level);
        session.apply(Action::Start(setup)).unwrap();
        crown(&mut session, Seat::Sunflower);
    }
    let ada = player(&session, "Ada");
    let people =
        rivals(&session.data().record, ada).into_iter().map(|rival| (rival.name, rival.won, rival.lost));
    assert_eq!(Vec::from_iter(people), [(name("Ben"), 1, 1), (name("Cy"), 1, 0)]);
    let [classic, _, ultimate] = skills(session.data(), ada.person().unwrap());
    let levels = classic.levels.iter().map(|(&level, record)| (level, record.won, record.lost));
    assert_eq!(Vec::from_iter(levels), [(Level::Easy, 0, 1), (Level::Hard, 0, 2)]);
    assert!(!ultimate.has_met);
}

#[test]
fn a_join_is_offered_with_those_never_played_and_the_likeliest_first() {
    let session = after(&[["Zoe", "Ben"], ["Al", "Zoë B"], ["Cy", "Ben"]]);
    let offered = candidates(
        &session.data().record,
        player(&session, "Zoe").person().unwrap(),
        &session.data().people(),
    );
    assert_eq!(Vec::from_iter(offered.into_iter().map(|each| each.name)), ["Zoë B", "Al", "Cy"].map(name));
}

#[test]
fn a_removed_result_keeps_its_row_and_an_emptied_page_gives_way() {
    let mut session = after(&[["Ada", "Ben"]; 9]);
    let removed = *session.data().record.latest_results(None, 9)[2];
    let look = |session: &Session, page, removed| {
        let results = Results::of(&session.data().record, None, page, removed);
        (results.rows.len(), results.rows.iter().position(|row| row.is_removed), results.older)
    };
    session.apply(Amendment::RemoveResult(removed.id)).unwrap();
    assert_eq!(look(&session, 0, Some(removed)), (8, Some(2), Some(1)));
    assert_eq!(look(&session, 1, None), (8, None, None));
    session.apply(Action::BringBack(RemovalRow::all(session.data())[0].id)).unwrap();
    assert_eq!(look(&session, 0, Some(removed)), (8, None, Some(1)));
}

#[test]
fn a_refused_name_keeps_its_form_open() {
    let (mut session, mut browsing) = (after(&[["Ada", "Ben"]]), Browsing::default());
    let ada = session.data().person(Seat::Bee).unwrap();
    browsing.reduce(Browse::Begin(RecordTask::Rename));
    let mut rename = |name: &str| {
        browsing.reduce(Browse::Corrected(session.apply(Action::Rename(ada, name.into()))));
        (browsing.task, english(browsing.objection.as_slice()).contains("join them"))
    };
    assert_eq!([rename("BEN"), rename("Anna")], [(Some(RecordTask::Rename), true), (None, false)]);
}

#[test]
fn each_removal_says_what_went() {
    let mut session = after(&[["Ada", "Ben"]; 3]);
    session.apply(Amendment::RemoveResult(session.data().game.id)).unwrap();
    session.apply(Amendment::ClearRecord).unwrap();
    session.apply(Action::NewTournament).unwrap();
    session.apply(Action::Resign(Seat::Bee)).unwrap();
    session.apply(Action::EndGame(session.data().game.id)).unwrap();
    let titles = Vec::from_iter(RemovalRow::all(session.data()).into_iter().map(|row| english(&[row.title])));
    assert_eq!(titles, ["Ended: Ada and Ben", "Cleared: a record of 2 results", "Removed: Ada beat Ben"]);
}

#[test]
fn a_finished_event_is_listed_with_its_winner_and_opens_after_another_game() {
    let mut session = after(&[]);
    let terms = Terms { rules: Rules::Classic, wins: 1 };
    let names = ["Ada", "Ben", "Cy"].map(String::from).into();
    session.apply(StartEvent::new(EventKind::Cup, terms, names)).unwrap();
    let cup = session.data().game.id;
    while let Some(pairing) = session.data().event(cup).unwrap().event.clone().ready().next() {
        session.apply(RunEvent(cup, EventStep::Act(EventAct::Enter(pairing.id, Some(Seat::Bee))))).unwrap();
    }
    let mut tab = Tab::on(session);
    let last_day = Markup::of(&tab, "en");
    let winner = last_day.attribute("main", "data-cup-winner").unwrap();

    tab.act(Action::Start(tab.setup()));
    tab.play("5");
    tab.send(Intent::Open(Dialog::Record));
    assert!(Markup::of(&tab, "en").text("[data-event='Cup of 3']").contains(&format!("Won by {winner}")));
    tab.act(Action::Resume(cup));
    assert_eq!(Markup::of(&tab, "en").one(".event").html(), last_day.one(".event").html());
}

#[test]
fn an_ended_game_can_be_reviewed_if_it_has_a_finished_round() {
    for (moves, buttons) in [("5", 0), ("1 4 2 5 3", 1)] {
        let mut tab = Tab::open("");
        tab.play(moves);
        let game = tab.table.game().id;
        tab.act(Action::EndGame(game));
        tab.send(Intent::Open(Dialog::Record));
        assert_eq!(Markup::of(&tab, "en").all("[data-removed] [title=Review]").len(), buttons);
        tab.send(Intent::Review(Some(Reviewed::Result(game))));
        assert_eq!(Markup::of(&tab, "en").all("[data-ply]").len(), 5 * buttons);
    }
}

#[test]
fn either_person_of_a_result_can_be_someone_else_but_not_their_opponent() {
    let (mut session, mut browsing) = (after(&[["Ada", "Ben"]]), Browsing::default());
    let row = Results::of(&session.data().record, Some(player(&session, "Ben")), 0, None).rows.remove(0);
    assert_eq!(row.people, [(Seat::Sunflower, name("Ben")), (Seat::Bee, name("Ada"))]);
    browsing.reduce(Browse::Begin(RecordTask::SomeoneElse(row.result.id)));
    let mut correct = |name: &str| {
        let correction = Amendment::SomeoneElse(row.result.id, Seat::Sunflower, name.into());
        browsing.reduce(Browse::Corrected(session.apply(correction)));
        (browsing.task.is_some(), english(browsing.objection.as_slice()))
    };
    assert_eq!(correct("ada"), (true, "The other player already has that name.".into()));
    assert_eq!(correct("Cy"), (false, String::new()));
}

#[test]
fn a_class_has_one_table_over_all_its_events() {
    let mut session = after(&[]);
    for (title, names) in
        [("7B", ["Sam", "Ana", "Ben"]), ("8C", ["Sam", "Dee", "Eli"]), ("", ["Sam", "Ana", "Cy"])]
    {
        let start = StartEvent::new(
            EventKind::League,
            Terms { rules: Rules::Classic, wins: 1 },
            names.map(String::from).into(),
        );
        session.apply(StartEvent { title: title.into(), ..start }).unwrap();
        let game = session.data().game.id;
        let desk = session.data().event(game).unwrap().event.ready().next().unwrap().id;
        for act in [EventAct::Enter(desk, None), EventAct::End] {
            session.apply(RunEvent(game, EventStep::Act(act))).unwrap();
        }
    }
    let (ids, names): (Vec<_>, Vec<_>) = class_table::choices(session.data()).into_iter().unzip();
    assert_eq!(english(&names), "7B 8C");
    let view = class_table::ClassView::of(session.data(), ids[0]).unwrap();
    let sum = |figure: fn(&class_table::ClassRow) -> u32| view.rows.iter().map(figure).sum::<u32>();
    assert_eq!((view.events, view.rows.len()), (2, 4));
    assert_eq!(
        [sum(|row| row.half_points), sum(|row| row.drawn), sum(|row| row.given), sum(|row| row.trophies)],
        [8, 4, 2, 2]
    );
}

#[test]
fn a_column_appears_once_it_has_something_in_it() {
    for (results, headings) in [(1, "NamePlayedWon"), (2, "NamePlayedWonStreak")] {
        let mut tab = Tab::on(after(&vec![["Ada", "Ben"]; results]));
        tab.send(Intent::Open(Dialog::Record));
        let page = Markup::of(&tab, "en");
        assert_eq!(page.text(".standings thead"), headings);
        assert_eq!(page.all("[data-result] [title^=Remove]").len(), results);
    }
}

#[test]
fn a_result_says_its_length_unless_that_is_three_and_what_was_lost_on_time() {
    let mut tab = Tab::on(after(&[["Ada", "Ben"]; 8]));
    tab.follow("wins=1&clock=10");
    tab.play("5");
    let mover = tab.table.game().tournament.round().position().turn();
    tab.act(Action::RunDown(ClockId::of(tab.table.game(), mover), 0));
    let data = tab.table.data();
    let all = Results::all(&data.record, None).with_moves(|id| data.moves(id));
    let remarks = Vec::from_iter(all.rows.iter().map(|row| english(&row.remarks)));
    assert_eq!(remarks[0], "First to 1 1 round lost on time");
    assert_eq!(remarks[1..], [""; 8]);
}

#[test]
fn a_ratings_chart_starts_as_a_newcomer_and_its_rise_is_over_a_month_or_more() {
    const DAY: u64 = 86_400_000;
    let session = after(&[["Ada", "Ben"]]);
    let [mut skill, ..] = skills(session.data(), player(&session, "Ada").person().unwrap());
    assert_eq!(rating_chart::curve(&skill), "M0 30L200 30");
    skill.history = vec![(0, 500), (10 * DAY, 600), (30 * DAY, 650), (45 * DAY, 700)];
    assert_eq!(rating_chart::curve(&skill), "M0 26L50 60L100 30L150 15L200 0");
    assert_eq!(rating_chart::recent_rise(&skill), Some((10 * DAY, 100)));
    skill.history.push((46 * DAY, 590));
    assert_eq!(rating_chart::recent_rise(&skill), None);
}
