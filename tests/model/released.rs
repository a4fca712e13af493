//! Code that was written against the first release: it must go on compiling and behaving.

use bee_and_sunflower::{
    Action, BackupError, BySeat, Level, NameError, Refusal, Rules, Seat, Session, Settings, Setup, Trouble,
};

use crate::support::{Device, Play, household, square};

#[test]
fn released_enums_can_still_be_matched_without_a_wildcard() {
    let words = Level::ALL.map(|level| match level {
        Level::Easy | Level::Medium | Level::Expert => (level.word(), level.name()),
    });
    assert_eq!(words[2], ("expert", "Expert computer"));
    let _ = |action: Action| match action {
        Action::Play(_) | Action::Reply(..) | Action::Undo | Action::Resign(_) | Action::NextRound(_) => {}
        Action::Tiebreak | Action::NewTournament | Action::Choose(Setup { rules: _, computer: _ }) => {}
        Action::EndGame { names: _, computer: _ } | Action::Rename(..) | Action::Configure(_) => {}
        Action::ClearRecord => {}
    };
    let _ = |refusal: Refusal| match refusal {
        Refusal::Illegal(_) | Refusal::ComputersTurn | Refusal::NotNow => {}
        Refusal::Name(_, NameError::Empty | NameError::TooLong | NameError::Control) => {}
        Refusal::Name(_, NameError::AtTable | NameError::InRecord | NameError::Reserved) => {}
    };
    let _ = |error: BackupError| match error {
        BackupError::TooLarge | BackupError::Unreadable | BackupError::Foreign | BackupError::Damaged => {}
        BackupError::Newer | BackupError::Store(Trouble::Blocked | Trouble::Full | Trouble::Newer) => {}
    };
}

fn end_game(session: &mut Session, names: [&str; 2], computer: Option<Level>) -> Result<(), Refusal> {
    session.act(Action::EndGame { names: BySeat(names.map(String::from)), computer })
}

#[test]
fn a_choice_in_mid_tournament_waits_for_the_next() {
    let (device, mut session) = household(&[]);
    let setup = Setup { rules: Rules::Vanishing, computer: Some(Level::Medium) };
    session.act(Action::Play(square(5))).unwrap();
    session.act(Action::Choose(setup)).unwrap();
    assert_eq!(end_game(&mut session, ["A", "B"], None), Err(Refusal::NotNow));
    let mut session = device.open();
    assert_eq!((session.game().setup(), session.game().next_setup()), (Setup::default(), setup));

    session.crown(Seat::Bee);
    session.act(Action::NewTournament).unwrap();
    let game = session.game();
    assert_eq!((game.setup(), game.computer_to_move()), (setup, Some(Level::Medium)));
    assert_eq!((game.name(Seat::Sunflower), game.person(Seat::Sunflower)), ("Medium computer", "Ben"));
    assert_eq!(session.act(Action::Play(square(5))), Err(Refusal::ComputersTurn));
    assert_eq!(session.act(Action::Rename(Seat::Sunflower, "X".into())), Err(Refusal::NotNow));
}

#[test]
fn people_are_seated_renamed_and_forgotten_by_actions() {
    let (_, mut session) = household(&[Seat::Sunflower]);
    assert_eq!(
        end_game(&mut session, ["A", "a"], None),
        Err(Refusal::Name(Seat::Sunflower, NameError::AtTable))
    );
    end_game(&mut session, ["ben", ""], Some(Level::Easy)).unwrap();
    session.act(Action::Rename(Seat::Bee, "Benjamin".into())).unwrap();
    session.act(Action::Configure(Settings::default())).unwrap();
    let (game, result) = (session.game(), session.game().results()[0]);
    assert_eq!((game.name_in(result, result.champion()), session.wins()), ("Benjamin", [1, 0]));
    session.act(Action::ClearRecord).unwrap();
    assert!(session.game().results().is_empty());
}

#[test]
fn a_restore_merges_by_name_and_only_once() {
    let ((_, mut home), (_, away)) = (household(&[Seat::Bee]), household(&[Seat::Bee, Seat::Sunflower]));
    let added = [(); 2].map(|()| home.restore(&away.backup()).unwrap().results);
    assert_eq!((added, home.wins()), ([2, 0], [2, 1]));
    assert!(Device::default().open().restore(&home.backup()).unwrap().table);
    assert_eq!(home.restore(""), Err(BackupError::Foreign));
    assert_eq!(home.restore(&away.backup()[..99]), Err(BackupError::Damaged));
}
