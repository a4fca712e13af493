use engine::{
    Engine, coach,
    coach::{Grade, Harm, LinkError, read_round_link},
};
use model::people::DisplayName;
use rules::{BySeat, Illegal, Level, Round, Seat};
use strum::VariantArray;

use super::{Analysis, Material, ReviewIntent, asking, details, grade_name, link_error, view};
use crate::{
    coach::{
        CoachEffect, CoachView,
        testing::{REFUSED, Seen, engine, square},
    },
    reducer::Reducer,
    table::{
        Intent, Reviewed, Screen,
        view::{Accent, Control, Icon},
    },
    tests::tab::{Tab, english},
    words::{say, say_one_of},
};

const LOST_AT_TWO: &str = "classic-1-2-5-9-7-4-3";

fn round(link: &str) -> Round {
    read_round_link(&format!("#round={link}")).unwrap()
}

fn analysis(rounds: &[Round]) -> Analysis {
    let names = BySeat(["Ann", "Ben"].map(|name| DisplayName::Name(name.into())));
    Analysis::new(
        Material {
            rounds: rounds.into(),
            first: rounds.len() - 1,
            names,
            own_seat: None,
            level: Level::Expert,
            strength: Level::Expert.strength(),
        },
        1,
    )
    .unwrap()
}

struct Student(Analysis, Engine);

impl Student {
    fn open(round: Round) -> Self {
        let mut student = Self(analysis(&[round]), engine());
        student.settle();
        student
    }

    /// Answers whatever the board is waiting for.
    fn settle(&mut self) {
        while let Some(request) = asking::request(&self.0) {
            self.0.reduce(ReviewIntent::Found(request.clone(), coach::analyse(&mut self.1, &request)));
            self.view().said();
        }
        if let Some(request) = asking::reply_request(&self.0) {
            self.0.reduce(ReviewIntent::Replied(request.clone(), coach::respond(&mut self.1, &request)));
        }
        if let Some((_, intent)) = asking::timer(&self.0) {
            self.0.reduce(intent);
        }
    }

    fn view(&self) -> CoachView<ReviewIntent> {
        view(&self.0, None)
    }

    fn send(&mut self, intent: ReviewIntent) -> String {
        self.0.reduce(intent);
        self.settle();
        self.view().said()
    }

    fn press(&mut self, label: &str) -> String {
        self.send(self.view().button(label).unwrap())
    }

    fn play(&mut self, number: u8) -> String {
        self.send(ReviewIntent::Pick(square(number)))
    }
}

#[test]
fn it_opens_on_the_key_move_and_keeps_the_better_one_back() {
    let mut student = Student::open(round(LOST_AT_TWO));
    let view = student.view();
    assert_eq!(view.said(), "This move by Ben gave the round away. They can then force a win.");
    assert_eq!(view.detail(), "With best play, Ann wins");
    assert_eq!((view.accented(Accent::Slip), view.marks()), (vec![2], 2));

    student.press("Try again");
    assert_eq!((details::best_moves(&student.0).is_none(), student.view().marks()), (true, 1));
    assert!(student.0.reduce(ReviewIntent::Pick(square(1))) == REFUSED);
    assert!(student.play(3).starts_with("Not quite") && student.view().accented(Accent::Advised).is_empty());
    student.press("Show me");
    assert_eq!(student.view().accented(Accent::Advised), [5]);
    assert!(student.play(5).starts_with("Yes"));
}

#[test]
fn a_missed_block_in_a_lost_round_is_drawn_on_the_board() {
    let view = Student::open(round("vanishing-2-8-1-9-3")).view();
    assert_eq!(
        view.said(),
        "The round was already lost, but Ben could have held out longer. It lets them win the round at once."
    );
    assert_eq!((view.accented(Accent::Slip), view.accented(Accent::Threat)), (vec![9], vec![3]));
}

#[test]
fn trying_again_goes_through_each_of_a_players_mistakes() {
    let mut student = Student::open(round("classic-1-2-5-3-9"));
    assert!(details::move_list(&student.0).moves.iter().all(|listed| listed.grade.is_some()));
    student.press("Try again");
    assert_eq!(student.view().title(), "Mistake 1 of 2");
    student.play(5);
    student.press("Next mistake");
    assert_eq!(student.view().title(), "Mistake 2 of 2");
    assert!(student.play(9).starts_with("Yes") && student.view().button("Try again").is_some());
}

#[test]
fn a_side_line_is_judged_for_either_side_and_one_press_returns() {
    let mut student = Student::open(round(LOST_AT_TWO));
    student.send(ReviewIntent::Go(1));
    assert_eq!(student.play(5), "Ben: an excellent move. The blue dot is the expected reply.");
    assert_eq!(student.view().detail(), "With best play, a draw");
    student.play(2);
    let (seat, best) = details::best_moves(&student.0).unwrap();
    assert_eq!(
        (seat, best.len(), best[0].square, best[0].reply),
        (Seat::Sunflower, 3, square(3), Some(square(7)))
    );
    assert!(student.play(9).starts_with("Ben: a blunder."));
    student.press("Previous move");
    assert_eq!(
        (details::move_list(&student.0).side_line, student.view().marks()),
        ([5, 2, 9].map(square).into(), 3)
    );
    assert!(student.press("Next move").starts_with("Ben: a blunder."), "the move returns");
    student.press("Previous move");
    student.play(3);
    assert_eq!(details::move_list(&student.0).side_line, [5, 2, 3].map(square));
    student.press("Back to the round");
    assert_eq!(student.view().title(), "Review: move 1 of 7");
    student.play(2);
    assert_eq!(student.view().title(), "Review: move 2 of 7", "the round's own move is no side line");
}

#[test]
fn it_steps_from_end_to_end_and_back_to_the_key_move() {
    let mut student = Student::open(round(LOST_AT_TWO));
    for _ in 0..3 {
        student.send(ReviewIntent::Previous);
    }
    assert_eq!(
        (student.view().said().as_str(), student.view().button("Previous move").is_none()),
        ("Ann opened.", true)
    );
    student.send(ReviewIntent::Go(usize::MAX));
    assert_eq!(
        (student.view().detail().as_str(), student.view().button("Next move").is_none()),
        ("Ann has won", true)
    );
    assert!(student.play(6).starts_with("The round is over here"));
    student.press("Key move");
    let chart = details::chart(&student.0);
    assert_eq!(
        (chart.shown, chart.marked, chart.chances),
        (2, vec![2], vec![50, 50, 100, 100, 100, 100, 100, 100])
    );
}

#[test]
fn the_computer_plays_on_from_any_position_and_a_step_back_undoes_both_moves() {
    let mut student = Student::open(round("classic-1-2"));
    assert!(student.view().said().starts_with("This round is not over"));
    student.send(ReviewIntent::PlayOn);
    student.0.reduce(ReviewIntent::Pick(square(9)));
    assert!(student.0.reduce(ReviewIntent::Pick(square(3))) == REFUSED);
    student.settle();
    assert_eq!(details::move_list(&student.0).side_line, [9, 5].map(square));
    assert_eq!((student.press("Previous move").as_str(), student.view().marks()), ("Your move.", 2));
    student.play(5);
    student.play(7);
    let last = student.view().playable().into_iter().find(|&each| [3, 4].contains(&u8::from(each))).unwrap();
    assert_eq!(student.play(last.into()), "You won from here!");
}

#[test]
fn the_learner_plays_on_with_their_own_side() {
    let mut student = Student::open(round(LOST_AT_TWO));
    assert_eq!((student.send(ReviewIntent::PlayOn).as_str(), student.view().marks()), ("Your move.", 3));
    student.press("Previous move");
    assert_eq!(student.view().title(), "Review: move 2 of 7");

    student.0.material.own_seat = Some(Seat::Bee);
    student.send(ReviewIntent::Go(1));
    assert_eq!((student.send(ReviewIntent::PlayOn).as_str(), student.view().marks()), ("Your move.", 2));
}

#[test]
fn the_sentence_the_header_the_chart_and_the_best_moves_give_one_figure() {
    let mut student =
        Student::open(round("ultimate-55-51-11-14-44-46-66-61-12-28-88-82-26-69-99-92-24-41-13-33"));
    let chart = details::chart(&student.0);
    assert!(!chart.marked.is_empty());
    for number in chart.marked {
        let said = student.send(ReviewIntent::Go(number));
        let bees = chart.chances[number];
        let makers = if number % 2 == 1 { bees } else { 100 - bees };
        assert!(said.contains(&format!(" to {makers}%.")), "{said}");
        assert!(bees == 50 || student.view().detail().contains(&format!(" {}% ", bees.max(100 - bees))));
        let (_, best) = details::best_moves(&student.0).unwrap();
        assert_eq!(english(&[best[0].evaluation.clone()]), format!("{}%", 100 - makers));
        assert!(
            student.view().accented(Accent::Reply).iter().all(|&ringed| square(ringed) == best[0].square)
        );
    }
}

#[test]
fn passing_over_a_win_is_said_to_prolong_the_round() {
    assert_eq!(
        Student::open(round("classic-1-4-5-2-3-6-8-7-9")).send(ReviewIntent::Go(5)),
        "Ann made the round longer than it had to be. Another move wins the round at once."
    );
}

#[test]
fn an_empty_board_passes_on_what_has_been_played_on_it() {
    let mut student = Student::open(round("vanishing"));
    assert_eq!(student.view().title(), "Analysis board");
    student.play(2);
    assert_eq!(student.0.link().unwrap(), "#round=vanishing-2");
}

#[test]
fn no_move_is_blamed_for_an_early_resignation() {
    for link in ["classic-1-2-3-5", "classic"] {
        let mut round = round(link);
        round.resign(Seat::Bee).unwrap();
        let view = Student::open(round).view();
        assert_eq!(view.said(), "Ann resigned, but still had a fair chance.");
        assert!(view.accented(Accent::Slip).is_empty() && view.offer.unwrap().intent.is_none());
    }
}

#[test]
fn no_move_is_blamed_for_a_loss_on_time() {
    let view = Student::open(round("classic-1-2-3-5&out-of-time=bee")).view();
    assert_eq!(view.said(), "Ann ran out of time, but still had a fair chance.");
    assert_eq!(view.detail(), "Ann ran out of time here");
}

#[test]
fn a_question_outlasts_a_step_but_not_its_round_and_a_failure_loses_nothing() {
    let mut student = Student(analysis(&[round("ultimate-55"), round(LOST_AT_TWO)]), engine());
    let first = asking::request(&student.0).unwrap();
    student.0.reduce(ReviewIntent::Pick(square(6)));
    student.0.reduce(ReviewIntent::Go(3));
    assert_eq!(asking::request(&student.0).as_ref(), Some(&first));
    student.0.reduce(ReviewIntent::Found(first.clone(), coach::analyse(&mut engine(), &first)));
    let (second, progress) = (asking::request(&student.0).unwrap(), details::chart(&student.0).progress);
    student.0.reduce(ReviewIntent::Found(second.clone(), None));
    assert!(asking::request(&student.0).is_none() && progress > 0);
    student.0.reduce(student.view().button("Retry").unwrap());
    assert_eq!(
        (asking::request(&student.0).as_ref(), details::chart(&student.0).progress),
        (Some(&second), progress)
    );

    student.0.reduce(ReviewIntent::Open(0));
    student.0.reduce(ReviewIntent::Found(second, None));
    assert!(student.0.index == 0 && asking::request(&student.0).is_some());
}

#[test]
fn it_shares_its_link_and_leads_on_to_the_tables_next_step() {
    let mut analysis = analysis(&[round(LOST_AT_TWO)]);
    assert!(
        analysis.reduce(ReviewIntent::Share) == [CoachEffect::ShareRound(format!("#round={LOST_AT_TWO}"))]
    );
    let way_on = Control::new(say("button.hint"), Icon::BULB, Intent::AskForHint);
    let intent = view(&analysis, Some(&way_on)).button("Hint").unwrap();
    assert!(analysis.reduce(intent) == [CoachEffect::LEAVE, CoachEffect::Tell(Intent::AskForHint)]);
}

#[test]
fn the_rounds_come_from_the_table_a_kept_result_or_a_link() {
    let mut tab = Tab::open("");
    let find = |tab: &Tab, reviewed| {
        Material::find(tab.session.borrow().data(), &reviewed, None)
            .map(|found| found.map(|found| (found.first, found.rounds.len())))
    };
    let link = |text: &str| Reviewed::Link(format!("#round={text}").into());
    assert_eq!(find(&tab, Reviewed::Table), Ok(None));
    for (moves, way_on) in [("1 4 2 5 3", "Next round"), ("1 4 2 5 9 6", "Next round"), ("7 4 8 5 9", "")] {
        tab.play(moves);
        if !way_on.is_empty() {
            tab.press(way_on);
        }
    }
    assert_eq!(find(&tab, Reviewed::Table), Ok(Some((2, 3))));
    assert_eq!(
        find(&tab, link("classic-1-4-2-5-9-6&opener=sunflower")),
        Ok(Some((1, 3))),
        "the table's own round"
    );
    assert_eq!(find(&tab, link("classic-1-4")), Ok(Some((0, 1))));
    assert_eq!(find(&tab, link("chess")), Err(LinkError::UnknownRules));

    tab.press("New tournament");
    let id = tab.session.borrow().data().record.results().next().unwrap().id;
    assert_eq!(find(&tab, Reviewed::Result(id)), Ok(Some((2, 3))));
    let reloaded =
        Material::find(tab.session.borrow().data(), &link("classic-1-4-2-5-3"), Some(id)).unwrap().unwrap();
    assert_eq!((reloaded.first, reloaded.rounds.len()), (0, 3));
    assert_eq!(find(&tab, link("ultimate")), Ok(Some((2, 3))), "an empty board of each kind");

    assert!(
        tab.table.reduce(Intent::Review(Some(link("classic-5")))).is_empty()
            && tab.table.screen == Screen::Review
    );
    tab.table.reduce(Intent::Show(Screen::Review));
    assert!(tab.table.reviewed == Reviewed::Table);
}

#[test]
fn every_grade_harm_and_fault_of_a_link_has_words_of_its_own() {
    let causes = [Illegal::Over, Illegal::NoSuchSquare, Illegal::Taken, Illegal::WrongBoard];
    let errors = causes
        .map(|cause| LinkError::Move(1, cause))
        .into_iter()
        .chain([LinkError::UnknownRules, LinkError::TooLong]);
    let harms = Harm::VARIANTS.iter().map(|harm| say_one_of("harm.", harm.word()));
    let all = Vec::from_iter(
        errors.map(link_error).chain(harms).chain(Grade::VARIANTS.iter().copied().map(grade_name)),
    );
    let texts = std::collections::HashSet::<String>::from_iter(
        all.iter().map(|each| english(std::slice::from_ref(each))),
    );
    assert_eq!(texts.len(), all.len());
}

#[test]
fn the_verdicts_do_not_change_how_many_buttons_there_are() {
    let buttons = |student: &Student| student.view().controls.len() + student.view().offer.iter().count();
    let mut student = Student(analysis(&[round(LOST_AT_TWO)]), engine());
    let before = buttons(&student);
    student.settle();
    assert_eq!(buttons(&student), before);
}
