use model::{
    changes::event::{EventStep, StartEvent},
    event::{Attendance, EventAct, EventKind, PairingId, Terms, spreadsheet::to_csv},
    save::Session,
};
use rules::{Rules, Seat};

use super::{pairings, standings, words, *};
use crate::page::{
    Reducer,
    tests::tab::{Counter, File, english},
};

fn draft(text: &str) -> EventDraft {
    let mut draft = EventDraft::default();
    draft.change(EventDraftIntent::Type(text.into()));
    draft
}

fn names(draft: &EventDraft, kind: EventKind) -> Result<Vec<String>, String> {
    draft.names(kind, &Counter::default()).map_err(|why| english(&[why]))
}

#[test]
fn namesakes_are_told_apart_by_a_number_until_something_better_is_typed() {
    let mut draft = draft("O'Neil\nO’Neil\nO’Neil 2\nBo");
    assert_eq!(names(&draft, EventKind::Cup).unwrap(), ["O'Neil", "O’Neil 3", "O’Neil 2", "Bo"]);
    let entries = draft.entries(&Counter::default());
    assert_eq!(
        Vec::from_iter(entries.iter().map(|entry| entry.remark.is_some())),
        [true, true, false, false]
    );

    draft.change(EventDraftIntent::Correct(entries[1].listed.clone(), "bo".into()));
    assert_eq!(names(&draft, EventKind::Cup).unwrap_err(), "“Bo”: Someone else in the list has that name.");
    draft.change(EventDraftIntent::Correct(entries[1].listed.clone(), "O’Neil B".into()));
    assert_eq!(names(&draft, EventKind::Cup).unwrap()[1], "O’Neil B");
}

#[test]
fn a_list_is_refused_for_its_true_reason() {
    let refusal = |text: &str, kind| names(&draft(text), kind).unwrap_err();
    assert_eq!(refusal("Ana, Bo", EventKind::League), "2 people. A league takes 3 to 256.");
    assert!(refusal(&"Ana\n".repeat(65), EventKind::Cup).contains("at most 64"));
    assert!(refusal(&"Ana\n".repeat(20_000), EventKind::League).contains("at most 256"));
    assert!(refusal(&"Ana\n".repeat(30_000), EventKind::League).contains("too much text"));
    assert!(refusal(&format!("Ana\nBo\n{}", "C".repeat(33)), EventKind::Cup).contains("too long"));
}

#[test]
fn one_press_reads_the_list_the_other_way_and_known_names_are_not_read_again() {
    let mut draft = draft("Ana, Bo\nCy\nDi");
    assert_eq!(english(&[draft.other_reading().unwrap().1]), "Split into 4 people");
    draft.change(EventDraftIntent::ReadTheOtherWay);
    assert_eq!(names(&draft, EventKind::Cup).unwrap(), ["Ana", "Bo", "Cy", "Di"]);

    let known = ["Name", "1. Bo", "Total"].map(String::from);
    draft.change(EventDraftIntent::Fill(known.to_vec()));
    assert_eq!(names(&draft, EventKind::Cup).unwrap(), known);
}

/// The overview on a real session.
struct Teacher {
    session: Session,
    overview: Overview,
}

impl Teacher {
    fn start(kind: EventKind, count: usize) -> Self {
        let mut session = Session::open(Box::new(Counter::default()), None);
        let names = (1..=count).map(|number| format!("P{number}")).collect();
        session.apply(StartEvent { kind, terms: Terms { rules: Rules::Classic, wins: 1 }, names }).unwrap();
        Self { overview: Overview::new(session.data().game.id), session }
    }

    fn named(&self) -> Rc<NamedEvent> {
        NamedEvent::of(&self.session).unwrap()
    }

    fn send(&mut self, intent: impl Into<OverviewIntent>) {
        for run in self.overview.reduce(intent.into()) {
            let answer = self.session.apply(run.clone());
            self.send(OverviewIntent::Answered(run.1, answer));
        }
    }

    fn enter(&mut self, desk: u8, winner: Option<Seat>) {
        self.send(EventAct::Enter(PairingId { round: self.overview.round(&self.named()), desk }, winner));
    }

    fn remark(&self) -> String {
        english(self.overview.remark(&self.named()).as_slice())
    }
}

#[test]
fn next_pairings_says_which_results_are_missing_until_none_is() {
    let mut teacher = Teacher::start(EventKind::League, 10);
    teacher.enter(1, None);
    teacher.send(EventAct::NextRound);
    assert_eq!(teacher.remark(), "No result yet from desks 1, 3, 4, 5.");
    [0, 2, 3].into_iter().for_each(|desk| teacher.enter(desk, None));
    assert!(teacher.remark().starts_with("No result yet from desk 5 (P"));
    teacher.enter(4, None);
    assert_eq!(teacher.remark(), "");
    teacher.send(EventAct::NextRound);
    assert_eq!(english(&[words::title(&teacher.named())]), "League · Round 2");
}

#[test]
fn a_latecomer_whose_name_is_entered_already_is_told_so() {
    let mut teacher = Teacher::start(EventKind::League, 3);
    for (name, remark) in [("p1", "entered already"), (" ", "cannot be empty"), ("Zed", "Zed has been added")]
    {
        teacher.send(OverviewIntent::TypeLatecomer(name.into()));
        teacher.send(OverviewIntent::AddLatecomer);
        assert!(teacher.remark().contains(remark), "{}", teacher.remark());
    }
    assert_eq!((teacher.overview.latecomer.as_str(), standings::register(&teacher.named()).len()), ("", 4));
}

#[test]
fn the_walkover_note_shows_while_bring_back_can_do_what_it_says() {
    let mut teacher = Teacher::start(EventKind::Cup, 4);
    let named = teacher.named();
    let absentee = named.event.ready().next().unwrap().pair().unwrap()[Seat::Bee];
    teacher.send(EventAct::Mark(absentee, Attendance::Absent));
    teacher.send(EventAct::TakeBack(pairings::walkover_note(&teacher.named()).unwrap().id));
    assert!(teacher.named() == named);

    teacher.send(EventAct::Mark(absentee, Attendance::Absent));
    teacher.send(OverviewIntent::Step(EventStep::NextMatch));
    teacher.send(EventAct::Enter(PairingId { round: 0, desk: 1 }, Some(Seat::Bee)));
    assert!(pairings::walkover_note(&teacher.named()).is_none());
}

#[test]
fn the_sheet_and_the_cross_table_tell_each_round() {
    let mut teacher = Teacher::start(EventKind::League, 3);
    teacher.enter(0, Some(Seat::Bee));
    teacher.send(EventAct::NextRound);
    teacher.enter(0, None);
    let named = teacher.named();
    let file = to_csv(standings::spreadsheet(&named, &File::read("en"))).unwrap();
    let rows = Vec::from_iter(file.lines());
    assert_eq!(rows[0], "\u{feff}Place,Name,Points,Opponents’ points,Won,Drawn,Lost,Round 1,Round 2");
    let table = standings::cross_table(&named);
    for ((row, cells), line) in table.iter().zip(&rows[1..]) {
        let fields = Vec::from_iter(line.split(','));
        assert_eq!(fields[2], row.decimal_points());
        for (cell, field) in cells.iter().zip(&fields[7..]) {
            let cell = english(cell.as_slice());
            let told = cell.split_once(' ').map_or(cell.clone(), |(fate, number)| {
                let verb = [("W", "Beat"), ("D", "Drew with"), ("L", "Lost to")]
                    .into_iter()
                    .find(|each| each.0 == fate);
                format!(
                    "{} {}",
                    verb.unwrap().1,
                    rows[number.parse::<usize>().unwrap()].split(',').nth(1).unwrap()
                )
            });
            assert_eq!(told, *field);
        }
    }
    assert_eq!(table.iter().map(|(row, _)| row.standing.half_points).sum::<u32>(), 8);
}
