//! Hundreds of seeded clicks, keys, reloads and tab switches, checked against the model.

use browser_tests::{Page, Stopped};
use model::{
    changes::{Action, Setup},
    data::AppData,
    games::Game,
    save::Session,
    tournament::Phase,
};
use rules::{Rules, Seat};
use serde_json::{Value, json};

const SHOWN: &str = "[
    $('[data-phase]').dataset.phase,
    $('[data-phase]').dataset.turn ?? null,
    $$('[data-square]').map((each) => each.dataset.mark?.[0] ?? (each.ariaDisabled ? '.' : '_')).join(''),
    $$('[data-rounds]').map((each) => +each.dataset.rounds),
    $$('[data-tournaments]').map((each) => +each.dataset.tournaments),
    document.activeElement != document.body,
]";

fn expected(data: &AppData) -> Value {
    let game = &data.game;
    let (phase, turn) = match game.tournament.phase() {
        Phase::Playing(seat) => ("playing", Some(seat.word())),
        Phase::RoundOver(_) => ("round-over", None),
        Phase::Champion(_) => ("champion", None),
    };
    let round = game.tournament.round();
    let symbol = |square| match round.position().mark(square) {
        Some(Seat::Bee) => 'b',
        Some(Seat::Sunflower) => 's',
        None if round.legal().contains(square) => '_',
        None => '.',
    };
    let board: String = round.position().squares().map(symbol).collect();
    json!([phase, turn, board, game.tournament.score().0, Seat::ALL.map(|seat| data.wins(seat)), true])
}

/// Does one random thing to the page, and returns what it should mean to the model.
fn step(page: &Page, game: &Game) -> Option<Action> {
    let round = game.tournament.round();
    let (anywhere, legal) = (round.position().squares(), round.legal());
    let click = |squares| {
        let square = fastrand::choice(Vec::from_iter(squares))?;
        page.play(&format!("{square}"));
        Some(Action::Play(square))
    };
    let press = |names: &[&str], action| {
        names.iter().for_each(|name| page.press(name));
        Some(action)
    };
    match (game.tournament.phase(), fastrand::u8(..100)) {
        (_, 0..15) => click(anywhere),
        (Phase::Champion(_), _) => press(&["New tournament"], Action::NewTournament),
        (Phase::RoundOver(_), 15..60) => press(&["Next round"], Action::NextRound(game.revision)),
        (_, 15..20) | (Phase::RoundOver(_), _) => {
            page.elapse(3000);
            // A round of Ultimate stays until the player moves on.
            if round.rules() == Rules::Ultimate { None } else { Some(Action::NextRound(game.revision)) }
        }
        (_, 20..27) if game.is_mid_round() => press(&["Undo"], Action::Undo),
        (Phase::Playing(seat), 27..30) => press(&["Resign", "Resign"], Action::Resign(seat)),
        (_, 30..60) => {
            let square = fastrand::choice(Vec::from_iter(legal))?;
            let one_board = legal.into_iter().all(|other| other.board == square.board);
            page.keys(&if one_board { square.cell.number().to_string() } else { square.to_string() });
            Some(Action::Play(square))
        }
        _ => click(legal),
    }
}

fn follows_the_model(rules: Rules, steps: usize) {
    fastrand::seed(rules as u64);
    let mut model = Session::load(Box::new(Stopped), None);
    model.apply(Action::Start(Setup { rules, ..Setup::of(model.data()) })).unwrap();
    let page = Page::blank();
    page.visit(&format!("?rules={}", rules.word()));
    let mut tabs = page.second_tab();
    for _ in 0..steps {
        match fastrand::u8(..100) {
            0..2 => page.reload(),
            2..6 => {
                tabs.reverse();
                page.switch(&tabs[1]);
            }
            _ => {
                if let Some(action) = step(&page, &model.data().game) {
                    // What the model refuses, the page must refuse too.
                    _ = model.apply(action);
                }
            }
        }
        page.expect(SHOWN, expected(model.data()));
    }
    assert!(model.data().record.results().count() > 0, "the run should finish a tournament");
}

#[test]
fn classic_follows_the_model() {
    follows_the_model(Rules::Classic, 150);
}

#[test]
fn vanishing_follows_the_model() {
    follows_the_model(Rules::Vanishing, 150);
}

#[test]
fn ultimate_follows_the_model() {
    follows_the_model(Rules::Ultimate, 300);
}
