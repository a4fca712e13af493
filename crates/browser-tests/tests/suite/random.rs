//! Hundreds of seeded clicks, keys, reloads and tab switches, checked against the model.

use bee_and_sunflower::{
    game::{Change, Game},
    rules::{Rules, Seat},
    save::Session,
    tournament::Phase,
};
use browser_tests::{Page, Stopped};
use serde_json::{Value, json};

const STEPS: usize = 300;

const SHOWN: &str = "[
    $('[data-phase]').dataset.phase,
    $('[data-phase]').dataset.turn ?? null,
    $$('[data-square]').map((each) => each.dataset.mark?.[0] ?? (each.ariaDisabled ? '.' : '_')).join(''),
    $$('[data-rounds]').map((each) => +each.dataset.rounds),
    $$('[data-tournaments]').map((each) => +each.dataset.tournaments),
    document.activeElement != document.body,
]";

fn expected(game: &Game) -> Value {
    let (phase, turn) = match game.tournament().phase() {
        Phase::Playing(seat) => ("playing", Some(seat.word())),
        Phase::RoundOver(_) => ("round-over", None),
        Phase::Champion(_) => ("champion", None),
    };
    let round = game.tournament().round();
    let symbol = |square| match round.position().mark(square) {
        Some(Seat::Bee) => 'b',
        Some(Seat::Sunflower) => 's',
        None if round.legal().contains(square) => '_',
        None => '.',
    };
    let board: String = round.position().squares().map(symbol).collect();
    json!([phase, turn, board, game.tournament().score().0, game.standing().wins.0, true])
}

/// Does one random thing to the page, and returns what it should mean to the model.
fn step(page: &Page, game: &Game) -> Option<Change> {
    let round = game.tournament().round();
    let (anywhere, legal) = (round.position().squares(), round.legal());
    let click = |squares| {
        let square = fastrand::choice(Vec::from_iter(squares))?;
        page.play(&format!("{square}"));
        Some(Change::Play(square))
    };
    let press = |names: &[&str], change| {
        names.iter().for_each(|name| page.press(name));
        Some(change)
    };
    match (game.tournament().phase(), fastrand::u8(..100)) {
        (_, 0..15) => click(anywhere),
        (Phase::Champion(_), _) => press(&["New tournament"], Change::NewTournament),
        (Phase::RoundOver(_), 15..60) => press(&["Next round"], Change::NextRound(game.revision())),
        (_, 15..20) | (Phase::RoundOver(_), _) => {
            page.elapse(3000);
            (round.rules() != Rules::Ultimate).then(|| Change::NextRound(game.revision()))
        }
        (_, 20..27) => press(&["Undo"], Change::Undo),
        (Phase::Playing(seat), 27..30) => press(&["Resign", "Resign"], Change::Resign(seat)),
        (_, 30..60) => {
            let square = fastrand::choice(Vec::from_iter(legal))?;
            let one_board = legal.into_iter().all(|other| other.board == square.board);
            page.keys(&if one_board { square.cell.number().to_string() } else { square.to_string() });
            Some(Change::Play(square))
        }
        _ => click(legal),
    }
}

fn follows_the_model(rules: Rules) {
    fastrand::seed(rules as u64);
    let mut model = Session::open(Box::new(Stopped), None);
    let mut plan = model.game().plan();
    plan.rules = rules;
    model.apply(Change::Start(plan)).unwrap();
    let page = Page::open(&format!("?rules={}", rules.word()));
    let mut tabs = page.second_tab();
    for _ in 0..STEPS {
        match fastrand::u8(..100) {
            0..2 => page.reload(),
            2..6 => {
                tabs.reverse();
                page.switch(&tabs[1]);
            }
            _ => _ = step(&page, model.game()).map(|change| model.apply(change)),
        }
        page.expect(SHOWN, expected(model.game()));
    }
    assert!(model.game().results().len() > 1, "the run should finish some tournaments");
}

#[test]
fn classic_follows_the_model() {
    follows_the_model(Rules::Classic);
}

#[test]
fn vanishing_follows_the_model() {
    follows_the_model(Rules::Vanishing);
}

#[test]
fn ultimate_follows_the_model() {
    follows_the_model(Rules::Ultimate);
}
