//! The five levels. Only the expert looks at the clock, so the rest play alike on every device.

use std::ops::RangeInclusive;

use rules::{Level, Round, Rules, Square};

use super::{
    Engine, THINKING_TIME, is_solvable, lookahead,
    rng::Rng,
    tactics::{blocks, prefer, wins_board},
};

/// A move, and the simulations that it took.
pub(crate) fn play(engine: &mut Engine, round: &Round, level: Level) -> Option<(Square, u64)> {
    // How many plies ahead it looks: like a person, further at some moves than at others.
    let horizon = match (level, round.rules()) {
        (Level::Easy, _) => return Some((easy(round, &mut engine.rng)?, 0)),
        (Level::Medium, _) => return Some((medium(round, &mut engine.rng)?, 0)),
        (Level::Clever, Rules::Classic) => 4..=5,
        (Level::Clever, Rules::Vanishing) => 4..=4,
        (Level::Clever, Rules::Ultimate) => 3..=3,
        (Level::Hard, Rules::Classic) => 5..=6,
        (Level::Hard, Rules::Vanishing) => 5..=7,
        (Level::Hard, Rules::Ultimate) => 5..=6,
        (Level::Expert, _) => return expert(engine, round),
    };
    Some((short_sighted(engine, round, horizon)?, 0))
}

fn short_sighted(engine: &mut Engine, round: &Round, horizon: RangeInclusive<u8>) -> Option<Square> {
    let horizon = engine.rng.pick(&horizon.collect::<Vec<_>>())?;
    let best = match round.position().as_ultimate() {
        Some(position) if round.outcome().is_none() => lookahead::best_within(&position, horizon),
        Some(_) => return None,
        None => engine.solver.best_within(round, horizon),
    };
    engine.rng.pick(&best)
}

/// The search uses no randomness, so the first moves are varied here. Otherwise a player could learn one
/// winning game by heart.
fn expert(engine: &mut Engine, round: &Round) -> Option<(Square, u64)> {
    let (best, simulations) = engine.best(round, THINKING_TIME)?;
    if is_solvable(round) {
        return Some((best, simulations));
    }
    let margin = match round.moves().len() {
        0 => 0.1,
        1..8 => 0.03,
        _ => return Some((best, simulations)),
    };
    Some((engine.rng.pick(&engine.search.near_best(margin))?, simulations))
}

/// Plays anywhere, and notices a win of its own only half of the time.
fn easy(round: &Round, rng: &mut Rng) -> Option<Square> {
    if let Some(win) = round.winning().next()
        && rng.below(2) == 0
    {
        return Some(win);
    }
    rng.pick(&round.legal().collect::<Vec<_>>())
}

/// Looks one move ahead for each side, so two threats at once beat it.
fn medium(round: &Round, rng: &mut Rng) -> Option<Square> {
    let mut moves: Vec<Square> = round.legal().collect();
    prefer(&mut moves, |square| round.winning().any(|win| win == square));
    prefer(&mut moves, |square| !round.loses_at_once(square));
    prefer(&mut moves, |square| blocks(round, square));
    prefer(&mut moves, |square| wins_board(round, square));
    prefer(&mut moves, |square| {
        round.after(square).is_some_and(|next| !next.legal().any(|reply| wins_board(&next, reply)))
    });
    rng.pick(&moves)
}
