use bee_and_sunflower::{
    game::Change,
    people::{DisplayName, Player},
    rules::{BySeat, Seat},
    save::Session,
    tournament::{Level, Opponent, Phase},
};

use super::tab::{Tab, english};
use crate::page::{
    Reducer,
    record::{
        Amendment, Browse, Browsing, Results, Task, candidates,
        restoring::{Report, Restoring, Step, changes},
        rivals, rows,
    },
};

/// Plays the tournament at the table out, by resignations.
pub fn crown(session: &mut Session, champion: Seat) {
    loop {
        let change = match session.game().tournament().phase() {
            Phase::Playing(_) => Change::Resign(champion.other()),
            Phase::RoundOver(_) => Change::NextRound(session.game().revision()),
            Phase::Champion(_) => return,
        };
        session.apply(change).unwrap();
    }
}

/// A session in which the first of each pair has beaten the second.
pub fn after(results: &[[&str; 2]]) -> Session {
    let mut session = Tab::open("").session;
    for names in results {
        let mut plan = session.game().plan();
        plan.names = BySeat(names.map(|name| Some(name.into())));
        session.apply(Change::Start(plan)).unwrap();
        crown(&mut session, Seat::Bee);
    }
    session
}

fn name(name: &str) -> DisplayName {
    DisplayName::Name(name.into())
}

fn player(session: &Session, called: &str) -> Player {
    rows(session.game()).into_iter().find(|row| row.called == name(called)).unwrap().player
}

#[test]
fn equal_wins_share_a_place() {
    let session = after(&[["Ada", "Ben"], ["Ada", "Cy"], ["Cy", "Di"], ["Ben", "Di"]]);
    assert_eq!(Vec::from_iter(rows(session.game()).iter().map(|row| row.place)), [1, 2, 2, 4]);
}

#[test]
fn a_page_counts_each_person_and_each_level_apart() {
    let mut session = after(&[["Ada", "Cy"], ["Ben", "Ada"], ["Ada", "Ben"]]);
    for strength in [Level::Hard, Level::Easy, Level::Hard] {
        let mut plan = session.game().plan();
        plan.opponent = Opponent::Computer(strength);
        session.apply(Change::Start(plan)).unwrap();
        crown(&mut session, Seat::Sunflower);
    }
    let [people, levels] = rivals(session.game(), player(&session, "Ada"))
        .map(|rivals| Vec::from_iter(rivals.into_iter().map(|rival| (rival.called, rival.won, rival.lost))));
    assert_eq!(people, [(name("Ben"), 1, 1), (name("Cy"), 1, 0)]);
    assert_eq!(
        levels,
        [(DisplayName::Computer(Level::Easy), 0, 1), (DisplayName::Computer(Level::Hard), 0, 2)]
    );
}

#[test]
fn a_join_is_offered_with_those_never_played_and_the_likeliest_first() {
    let session = after(&[["Zoe", "Ben"], ["Al", "Zoë B"], ["Cy", "Ben"]]);
    let offered = candidates(session.game(), player(&session, "Zoe").person().unwrap());
    assert_eq!(Vec::from_iter(offered.into_iter().map(|each| each.called)), ["Zoë B", "Al", "Cy"].map(name));
}

#[test]
fn a_removed_result_keeps_its_row_and_an_emptied_page_gives_way() {
    let mut session = after(&[["Ada", "Ben"]; 9]);
    let removed = *session.game().results()[2];
    let look = |session: &Session, page, removed| {
        let results = Results::of(session.game(), None, page, removed);
        (results.rows.len(), results.rows.iter().position(|row| row.is_removed), results.older)
    };
    session.remove_result(&removed).unwrap();
    assert_eq!(look(&session, 0, Some(removed)), (8, Some(2), Some(1)));
    assert_eq!(look(&session, 1, None), (8, None, None));
    session.apply(Change::BringBack).unwrap();
    assert_eq!(look(&session, 0, Some(removed)), (8, None, Some(1)));
}

#[test]
fn a_refused_name_keeps_its_form_open() {
    let (mut session, mut browsing) = (after(&[["Ada", "Ben"]]), Browsing::default());
    let ada = session.game().person_at(Seat::Bee);
    browsing.reduce(Browse::Begin(Task::Rename));
    let mut rename = |name: &str| {
        let amendment = browsing.reduce(Browse::Amend(Amendment::Rename(ada, name.into()))).remove(0);
        browsing.reduce(Browse::Amended(amendment.make(&mut session)));
        (browsing.task, english(browsing.objection.as_slice()).contains("join them"))
    };
    assert_eq!([rename("BEN"), rename("Anna")], [(Some(Task::Rename), true), (None, false)]);
}

fn step(restoring: &mut Restoring, session: &mut Session, first: Step) {
    for job in restoring.reduce(first) {
        let next = job.run(session);
        step(restoring, session, next);
    }
}

#[test]
fn a_preview_follows_the_game_and_a_bad_file_takes_it_away() {
    let (mut session, mut restoring) = (Tab::open("").session, Restoring::default());
    let preview = |restoring: &Restoring| english(&changes(&restoring.pending.as_ref().unwrap().preview));
    step(
        &mut restoring,
        &mut session,
        Step::Chosen(include_bytes!("../../../tests/samples/v2/backup.json").into()),
    );
    assert_eq!(
        preview(&restoring),
        "4 results are added. 1 cup is added. 2 solved puzzles are added. The backup’s settings are used. \
         The backup’s players and game take the table."
    );
    session.apply(Change::Resign(Seat::Bee)).unwrap();
    step(&mut restoring, &mut session, Step::GameChanged);
    assert!(preview(&restoring).ends_with("The game at the table stays as it is."));

    step(&mut restoring, &mut session, Step::Chosen(b"{\"game\": \"bee-and-sunflower\",\n ?".into()));
    step(&mut restoring, &mut session, Step::Confirm);
    let Some(Report::Failed(cause)) = restoring.report else { panic!("{:?}", restoring.report) };
    assert!(english(&[cause]).contains("line 2, column 2"));
}

#[test]
fn a_tournament_won_on_both_devices_is_announced() {
    let mut preview = bee_and_sunflower::game::Preview::default();
    (preview.results, preview.won_twice) = (1, 1);
    assert!(english(&changes(&preview)).contains("finished on both devices, so it counts twice"));
}
