use model::{changes::Action, games::Controller, people::DisplayName};
use rules::{Level, Rules, Seat};

use super::{record::after, tab::Tab};
use crate::page::{
    Reducer,
    new_game::{Draft, DraftEffect, DraftIntent, ambiguous_names},
};

#[test]
fn what_was_typed_outlasts_every_other_choice_and_follows_the_player_to_their_side() {
    let mut tab = Tab::open("");
    let mut draft = Draft::of(tab.page.data());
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
        tab.page.data().names().0,
        [DisplayName::Computer(Level::Hard), DisplayName::Name("Ann".into())]
    );
}

#[test]
fn both_meanings_are_offered_over_a_loser_too_but_not_for_a_known_name() {
    let session = after(&[["Di", "Eli"], ["Ann", "Bob"]]);
    for (typed, is_ambiguous) in [("Cy", true), ("di", false), ("BOB", false)] {
        let mut setup = Draft::of(session.data()).setup;
        setup.names[Seat::Sunflower] = Some(typed.into());
        assert_eq!(ambiguous_names(&setup, session.data(), session.platform()).0, [false, is_ambiguous]);
    }
}
