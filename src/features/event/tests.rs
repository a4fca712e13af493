use model::{
    changes::event::{EventStep, StartEvent},
    event::{
        Attendance, EventAct, EventKind, PairingId, RollCall, Terms, Verdict,
        spreadsheet::{DecimalSign, to_csv},
    },
    save::Session,
};
use rules::{Rules, Seat};

use super::{pairings, standings, words, *};
use crate::{
    reducer::Reducer,
    tests::tab::{Counter, LocaleFiles, crown, english},
    words::Phrase,
};

/// The overview on a real session.
struct Teacher {
    session: Session,
    overview: OverviewState,
}

impl Teacher {
    fn start(kind: EventKind, count: usize) -> Self {
        let mut session = Session::load(Box::new(Counter::default()), None);
        let names = (1..=count).map(|number| format!("P{number}")).collect();
        session.apply(StartEvent::new(kind, Terms { rules: Rules::Classic, wins: 1 }, names)).unwrap();
        Self { overview: OverviewState::new(session.data().game.id), session }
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
    let file = to_csv(standings::spreadsheet(&named, &LocaleFiles::read("en")), DecimalSign::Point).unwrap();
    let rows = Vec::from_iter(file.lines());
    assert_eq!(
        rows[0],
        "\u{feff}Place,Name,Points,Points against those level,Won,Drawn,Lost,Byes,Walkovers,Round 1,Round 2"
    );
    let table = standings::cross_table(&named);
    for ((row, cells), line) in table.iter().zip(&rows[1..]) {
        let fields = Vec::from_iter(line.split(','));
        assert_eq!(fields[2], row.decimal_points());
        let [won, drawn, _, byes, walkovers] = [4, 5, 6, 7, 8].map(|at| fields[at].parse::<u32>().unwrap());
        assert_eq!(2 * (won + byes + walkovers) + drawn, row.standing.half_points);
        for (cell, field) in cells.iter().zip(&fields[9..]) {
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

#[test]
fn the_strip_and_the_bracket_tell_the_story_of_a_cup() {
    let mut teacher = Teacher::start(EventKind::Cup, 3);
    let named = teacher.named();
    let semi_final = named.event.ready().next().unwrap();
    let pair = semi_final.pair().unwrap();
    let bye = named.event.entrants().find(|entrant| !pair.0.contains(entrant)).unwrap();
    let [ada, ben, cy] = [bye, pair[Seat::Bee], pair[Seat::Sunflower]]
        .map(|entrant| Phrase::from(named.name(entrant)).bare(&LocaleFiles::read("en")));
    let told = |teacher: &Teacher| {
        let ties = bracket::stages(&teacher.named()).into_iter().flat_map(|stage| stage.ties);
        english(&Vec::from_iter(ties.map(|tie| tie.summary)))
    };
    assert_eq!(english(&[words::place_of(&named, semi_final.id)]), "Semi-finals");
    assert_eq!(
        told(&teacher),
        format!(
            "{ada} has a bye. To come: {ben} against {cy}. To come: {ada} against an earlier match’s winner."
        )
    );
    crown(&mut teacher.session, Seat::Sunflower);
    assert_eq!(
        told(&teacher),
        format!("{ada} has a bye. {cy} beat {ben}, 1 to 0. To come: {ada} against {cy}.")
    );
    assert_eq!(
        english(words::up_next(&teacher.named(), semi_final.id).as_slice()),
        format!("Next: {ada} plays {cy}.")
    );
    teacher.send(EventAct::Mark(bye, Attendance::Absent));
    assert_eq!(
        told(&teacher),
        format!("{ada} has a bye. {cy} beat {ben}, 1 to 0. {cy} has a walkover, as {ada} was away.")
    );
}

#[test]
fn an_entrant_can_be_someone_else_who_is_not_entered_already() {
    let mut teacher = Teacher::start(EventKind::League, 3);
    let (entrant, ..) = standings::register(&teacher.named())[0];
    let correct = |name: &str| OverviewIntent::Step(EventStep::SomeoneElse(entrant, name.into()));
    teacher.send(OverviewIntent::Open(OverviewDialog::SomeoneElse));
    teacher.send(correct("P2"));
    assert!(teacher.remark().contains("entered already") && teacher.overview.dialog.is_some());
    teacher.send(correct("Zed"));
    assert_eq!((teacher.remark(), teacher.overview.dialog), (String::new(), None));
    assert_eq!(teacher.named().name(entrant), DisplayName::Name("Zed".into()));
}

#[test]
fn the_marks_of_one_open_register_are_judged_together() {
    let mut teacher = Teacher::start(EventKind::League, 3);
    let named = teacher.named();
    teacher.send(OverviewIntent::CallRoll(RollCall::of(&named.event)));
    named
        .event
        .entrants()
        .for_each(|entrant| teacher.send(OverviewIntent::Mark(entrant, Attendance::Absent)));
    let named = teacher.named();
    let section = pairings::sections(&named, 0).remove(0);
    assert!(section.byes[0].is_missed && section.desks[0].verdict == Some(Verdict::NoShow));
    assert!(
        english(pairings::summary(&named, &named.event.pairings()[0]).as_slice())
            .ends_with("were both away.")
    );
    assert!(standings::rows(&named).iter().all(|row| row.standing.half_points == 0));
}

#[test]
fn the_question_before_the_end_says_what_becomes_of_the_round() {
    let mut teacher = Teacher::start(EventKind::League, 4);
    teacher.enter(0, None);
    let warning = |teacher: &Teacher| english(&words::ending_warning(&teacher.named()));
    assert!(
        warning(&teacher).starts_with("No result yet from desk 2")
            && warning(&teacher).ends_with("scores nothing.")
    );
    teacher.enter(1, None);
    teacher.send(EventAct::NextRound);
    assert!(warning(&teacher).ends_with("so it will not count."));
}
