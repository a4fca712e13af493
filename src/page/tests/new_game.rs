use bee_and_sunflower::{
    game::Change,
    people::DisplayName,
    rules::{Rules, Seat},
    tournament::{Level, Opponent},
};

use super::tab::Tab;
use crate::page::{
    Reducer,
    new_game::{Draft, DraftEffect, DraftIntent, LineUp},
};

#[test]
fn what_was_typed_outlasts_every_other_choice_and_follows_the_player_to_their_side() {
    let mut tab = Tab::open("");
    let mut draft = Draft::of(tab.page.game());
    for intent in [
        DraftIntent::TypeName(Seat::Bee, "Ann".into()),
        DraftIntent::ChooseLineUp(LineUp::Cup),
        DraftIntent::TypeEntrants("A, B, C".into()),
        DraftIntent::ChooseLineUp(LineUp::Against(Opponent::Computer(Level::Hard))),
        DraftIntent::ChooseRules(Rules::Vanishing),
        DraftIntent::ChooseSide(Seat::Sunflower),
    ] {
        assert_eq!(draft.reduce(intent), []);
    }
    let Some(DraftEffect::StartTournament(plan)) = draft.reduce(DraftIntent::Start).pop() else { panic!() };
    tab.change(Change::Start(plan));
    let called = Seat::ALL.map(|seat| tab.page.game().called(seat));
    assert_eq!(called, [DisplayName::Computer(Level::Hard), DisplayName::Name("Ann".into())]);

    draft.reduce(DraftIntent::ChooseLineUp(LineUp::Cup));
    assert_eq!(draft.reduce(DraftIntent::Start), [DraftEffect::StartCup(Rules::Vanishing, "A, B, C".into())]);
}
