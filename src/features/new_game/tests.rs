use model::{changes::Action, event::EventKind, games::Controller, people::DisplayName};
use rules::{Level, Rules, Seat};

use super::{
    KnownNames, NewGameDraft,
    draft::{DraftEffect, DraftIntent, guess_renames},
    event_draft::{EventDraft, EventDraftIntent},
};
use crate::{
    reducer::Reducer,
    tests::tab::{Counter, Tab, after, crown, english},
};

#[test]
fn what_was_typed_outlasts_every_other_choice_and_follows_the_player_to_their_side() {
    let mut tab = Tab::open("");
    let mut draft = NewGameDraft::of(tab.table.data());
    for intent in [
        DraftIntent::TypeName(Seat::Bee, "Ann".into()),
        DraftIntent::ChooseOpponent(Controller::Computer(Level::Hard)),
        DraftIntent::ChooseRules(Rules::Vanishing),
        DraftIntent::ChooseSide(Seat::Sunflower),
    ] {
        draft.reduce(intent);
    }
    let Some(DraftEffect::Start(setup)) = draft.reduce(DraftIntent::Start).pop() else { panic!() };
    tab.act(Action::Start(setup));
    assert_eq!(
        tab.table.data().names().0,
        [DisplayName::Computer(Level::Hard), DisplayName::Name("Ann".into())]
    );
}

#[test]
fn both_meanings_are_offered_over_a_loser_too_but_not_for_a_known_name() {
    let session = after(&[["Di", "Eli"], ["Ann", "Bob"]]);
    for (typed, guess) in [("Cy", Some(false)), ("di", None), ("BOB", None)] {
        let mut setup = NewGameDraft::of(session.data()).setup;
        setup.names[Seat::Sunflower] = Some(typed.into());
        assert_eq!(guess_renames(&setup, session.data(), session.platform()).0, [None, guess]);
    }
}

#[test]
fn a_name_over_a_default_one_that_has_won_is_a_rename_unless_the_player_says_not() {
    for (choice, wins) in [(None, 1), (Some(false), 0)] {
        let mut session = after(&[]);
        crown(&mut session, Seat::Sunflower);
        let mut draft = NewGameDraft::of(session.data());
        draft.reduce(DraftIntent::TypeName(Seat::Sunflower, "Cat".into()));
        draft.reduce(DraftIntent::NamesChecked(guess_renames(
            &draft.setup,
            session.data(),
            session.platform(),
        )));
        assert_eq!(draft.renames(Seat::Sunflower), Some(true));
        if let Some(renames) = choice {
            draft.reduce(DraftIntent::ChooseRename(Seat::Sunflower, renames));
        }
        let Some(DraftEffect::Start(setup)) = draft.reduce(DraftIntent::Start).pop() else { panic!() };
        session.apply(Action::Start(setup)).unwrap();
        assert_eq!(session.data().name(Seat::Sunflower), DisplayName::Name("Cat".into()));
        assert_eq!(session.data().wins(Seat::Sunflower), wins);
    }
}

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
    assert!(refusal(&"Ana\n".repeat(900), EventKind::League).contains("at most 256"));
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

#[test]
fn a_row_that_was_taken_out_stays_out_while_the_list_is_edited_and_gives_the_title() {
    let mut draft = draft("Oak\nName\nAna\nBo\nCy");
    assert_eq!(english(draft.doubt().as_slice()), "Is “Oak” a person? If not, untick that row.");
    draft.change(EventDraftIntent::ToggleRow(0));
    draft.change(EventDraftIntent::Type(format!("{}\nDi", draft.text())));
    assert_eq!(names(&draft, EventKind::Cup).unwrap(), ["Ana", "Bo", "Cy", "Di"]);
    assert_eq!((draft.doubt(), draft.title(&Default::default())), (None, "Oak".into()));
}

#[test]
fn each_class_is_one_press_away_with_its_title_and_its_own_people() {
    let mut session = after(&[]);
    for list in ["Class 7B\nSam\nAna\nBen", "Class 8C\nSam\nDee\nEli"] {
        let start = draft(list).start(EventKind::League, Rules::Classic, session.data(), session.platform());
        session.apply(start.unwrap()).unwrap();
    }
    let lists = KnownNames::of(&session).lists;
    assert_eq!(
        english(&Vec::from_iter(lists.iter().map(|list| list.0.clone()))),
        "Class 8C: 3 people Class 7B: 3 people"
    );
    let mut draft = draft("");
    draft.change(EventDraftIntent::Fill(lists[0].1.clone()));
    let taken_for = |draft: &EventDraft| {
        draft.acquaintance(&draft.entries(session.platform()), session.data(), session.platform())
    };
    assert_eq!(lists[0].1, ["Dee", "Eli", "Sam"]);
    assert_eq!(
        (draft.title(&taken_for(&draft)), taken_for(&draft).is_known),
        ("Class 8C".into(), vec![Some(true); 3])
    );
    draft.change(EventDraftIntent::SetKnown(lists[0].1.clone(), false));
    assert_eq!(
        (draft.title(&taken_for(&draft)), taken_for(&draft).is_known),
        (String::new(), vec![Some(false); 3])
    );
}
