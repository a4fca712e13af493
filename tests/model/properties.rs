use bee_and_sunflower::{
    Action, BySeat, Game, Level, Phase, ROUNDS_TO_WIN, Rules, Seat, Settings, Setup, Square,
};
use proptest::{collection::vec, prelude::*, sample::Index};

use crate::{
    frozen,
    support::{Device, seeded, seen},
};

const NAMES: [&str; 7] = ["Ada", "ADA", "Ben", " ", "Player 2", "<b>\"\\🐝", "Easy computer"];

/// Any action at all, weighted so that tournaments do get finished.
fn action(game: &Game, kind: u8, number: u8) -> Action {
    let at = usize::from(number);
    let (seat, name) = (Seat::ALL[at % 2], |at: usize| NAMES[at % NAMES.len()].to_owned());
    let computer = Level::ALL.get(at % 8).copied();
    let legal: Vec<Square> = game.tournament().round().legal().collect();
    let any = Square::try_from(number % 100).unwrap_or(Square::try_from(5).unwrap());
    let square = legal.get(at % legal.len().max(1)).copied().unwrap_or(any);
    match kind {
        0 => Action::Play(any),
        1 => Action::Undo,
        2 => Action::Tiebreak,
        3 => Action::Choose(Setup { rules: Rules::ALL[at % 3], computer }),
        4 => Action::EndGame { names: BySeat([name(at), name(at / 7)]), computer },
        5 => Action::Rename(seat, name(at)),
        6 if number < 40 => Action::ClearRecord,
        6 => {
            let mut settings = Settings::default();
            (settings.letters, settings.helper) = (at % 3 == 0, Some(seat));
            Action::Configure(settings)
        }
        7..10 => Action::NewTournament,
        10..14 => Action::Reply(game.moment(), square),
        14..22 => Action::Resign(seat),
        22..32 => Action::NextRound(game.moment()),
        _ => Action::Play(square),
    }
}

fn steps() -> impl Strategy<Value = Vec<(u8, u8)>> {
    vec((0..50u8, any::<u8>()), 0..200)
}

/// A text with some stretches replaced by pieces of JSON, or by anything.
fn mutated(text: &str, edits: &[(Index, usize, String)]) -> String {
    let mut characters: Vec<char> = text.chars().collect();
    for (at, length, piece) in edits {
        let start = at.index(characters.len() + 1);
        characters.splice(start..characters.len().min(start + length), piece.chars());
    }
    characters.into_iter().collect()
}

fn edits() -> impl Strategy<Value = Vec<(Index, usize, String)>> {
    let piece = r#"[0-9]{0,2}|[0-9]{19,21}|[\[\]{}",:\\-]|null|\\u[d0][8c0]00|\PC{0,4}"#;
    vec((any::<Index>(), 0..3usize, piece), 1..3)
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_actions_keep_the_tournament_sound(steps in steps()) {
        let mut session = Device::default().open();
        for (kind, number) in steps {
            let before = session.game().clone();
            let action = action(&before, kind, number);
            let verdict = session.act(action.clone());
            let (game, score) = (session.game(), session.game().tournament().score());
            prop_assert!(verdict.is_ok() || *game == before);
            let crowned = |game: &Game| matches!(game.tournament().phase(), Phase::Champion(_));
            prop_assert_eq!(score.0.iter().filter(|&&rounds| rounds >= ROUNDS_TO_WIN).count(), usize::from(crowned(game)));
            prop_assert_ne!(game.name(Seat::Bee).to_lowercase(), game.name(Seat::Sunflower).to_lowercase());
            let results = before.results().len() + usize::from(crowned(game) && !crowned(&before));
            prop_assert_eq!(game.results().len(), if action == Action::ClearRecord { 0 } else { results });
        }
    }

    #[test]
    fn what_is_saved_loads_the_same_after_every_action(steps in steps()) {
        let device = Device::default();
        let mut session = device.open();
        for (kind, number) in steps {
            _ = session.act(action(session.game(), kind, number));
            let loaded = device.open();
            prop_assert_eq!((loaded.damaged(), seen(loaded.game())), (0, seen(session.game())));
        }
        let mut elsewhere = Device::default().open();
        elsewhere.restore(&session.backup()).unwrap();
        prop_assert_eq!(seen(elsewhere.game()), seen(session.game()));
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_damaged_entry_costs_at_most_itself(entry: Index, edits in edits(), junk in proptest::option::weighted(0.1, ".*")) {
        let device = frozen::device(frozen::STORE_V1);
        let (key, text) = entry.get(&Vec::from_iter(device.snapshot())).clone();
        let text = junk.unwrap_or_else(|| mutated(&text, &edits));
        device.put(&key, &text);
        let mut session = device.open();
        prop_assert!(session.game().results().len() >= 2 && session.damaged() <= 1);
        prop_assert!(device.snapshot().values().any(|kept| *kept == text));
        _ = session.act(Action::Undo);
        prop_assert_eq!(device.open().damaged(), 0);
    }

    #[test]
    fn a_mutated_backup_is_stored_soundly_or_not_at_all(edits in edits()) {
        let device = Device::default();
        match device.open().restore(&mutated(frozen::BACKUP_V1, &edits)) {
            Ok(_) => prop_assert_eq!(device.open().damaged(), 0),
            Err(_) => prop_assert!(device.snapshot().is_empty()),
        }
    }
}
