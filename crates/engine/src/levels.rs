//! Play at each strength. Only the expert looks at the clock, so the rest play alike on every device.
//!
//! A weaker player sees less, and plays the best move that it sees.

use std::ops::RangeInclusive;

use rules::{Level, Round, Rules, Square, Strength};

use super::{
    EXPERT, Engine, THINKING_TIME, is_solvable, lookahead,
    rng::Rng,
    tactics::{blocks, prefer, wins_board},
};

/// How far a player sees.
#[derive(Clone)]
enum Sight {
    /// So many plies ahead: like a person, further at some moves than at others.
    Plies(RangeInclusive<u8>),
    /// One move ahead for each side.
    Threats,
    /// As far as the network's search gets with so many simulations.
    Search(u64),
}

/// A strength, and how far it sees.
type Rung = (Strength, Sight);

const MEDIUM: Strength = Level::Medium.strength();
const CLEVER: Strength = Level::Clever.strength();
const HARD: Strength = Level::Hard.strength();

const CLASSIC: &[Rung] = &[
    (MEDIUM, Sight::Threats),
    (CLEVER, Sight::Plies(4..=5)),
    (HARD, Sight::Plies(5..=6)),
    (Strength::FULL, Sight::Plies(9..=9)),
];
const VANISHING: &[Rung] = &[
    (MEDIUM, Sight::Threats),
    (CLEVER, Sight::Plies(4..=4)),
    (HARD, Sight::Plies(5..=7)),
    (Strength::new(55), Sight::Plies(6..=9)),
    (Strength::new(67), Sight::Plies(7..=11)),
    (Strength::new(78), Sight::Plies(8..=13)),
    (Strength::new(90), Sight::Plies(10..=15)),
    (Strength::FULL, Sight::Plies(14..=20)),
];
const ULTIMATE: &[Rung] = &[
    (MEDIUM, Sight::Threats),
    (CLEVER, Sight::Plies(3..=3)),
    (HARD, Sight::Plies(5..=6)),
    (Strength::new(52), Sight::Search(4)),
    (Strength::new(60), Sight::Search(24)),
    (Strength::new(70), Sight::Search(110)),
    (Strength::new(80), Sight::Search(512)),
    (Strength::new(90), Sight::Search(3_000)),
    (Strength::FULL, Sight::Search(50_000)),
];

/// Whether play at this strength ever searches with the network.
pub(crate) fn needs_network(rules: Rules, strength: Strength) -> bool {
    rules == Rules::Ultimate && strength > HARD
}

/// A move, and the simulations that it took.
pub(crate) fn play(engine: &mut Engine, round: &Round, strength: Strength) -> Option<(Square, u64)> {
    if round.outcome().is_some() {
        return None;
    }
    if strength == Strength::FULL {
        return expert(engine, round);
    }
    let square = match sight(round.rules(), strength, &mut engine.rng) {
        Sight::Threats => watchful(round, strength, &mut engine.rng)?,
        Sight::Plies(horizon) => short_sighted(engine, round, horizon)?,
        Sight::Search(simulations) => {
            let simulations = engine.search_afresh(round, EXPERT, simulations)?;
            return Some((varied(engine, round)?, simulations));
        }
    };
    Some((square, 0))
}

/// Between two rungs, each move has the sight of one or the other: more often that of the nearer.
fn sight(rules: Rules, strength: Strength, rng: &mut Rng) -> Sight {
    let rungs = match rules {
        Rules::Classic => CLASSIC,
        Rules::Vanishing => VANISHING,
        Rules::Ultimate => ULTIMATE,
    };
    for pair in rungs.windows(2) {
        if let [(low, lesser), (high, greater)] = pair
            && (low..high).contains(&&strength)
        {
            let [low, high, strength] = [*low, *high, strength].map(u8::from);
            return if happens(strength - low, high - low, rng) { greater.clone() } else { lesser.clone() };
        }
    }
    Sight::Threats
}

/// True so many times in so many.
fn happens(times: u8, out_of: u8, rng: &mut Rng) -> bool {
    times >= out_of || (times > 0 && rng.below(out_of.into()) < times.into())
}

fn short_sighted(engine: &mut Engine, round: &Round, horizon: RangeInclusive<u8>) -> Option<Square> {
    let horizon = engine.rng.pick(&horizon.collect::<Vec<_>>())?;
    let best = match round.position().as_ultimate() {
        Some(position) => lookahead::best_within(&position, horizon),
        None => engine.solver.best_within(round, horizon),
    };
    engine.rng.pick(&best)
}

fn expert(engine: &mut Engine, round: &Round) -> Option<(Square, u64)> {
    let (best, simulations) = engine.best(round, THINKING_TIME)?;
    Some((if is_solvable(round) { best } else { varied(engine, round)? }, simulations))
}

/// The search uses no randomness, so its first moves are varied here. Otherwise a player could learn one
/// winning game by heart.
fn varied(engine: &mut Engine, round: &Round) -> Option<Square> {
    let search = engine.search.as_ref()?;
    let margin = match round.moves().len() {
        0 => 0.1,
        1..8 => 0.03,
        _ => return search.best(),
    };
    engine.rng.pick(&search.near_best(margin))
}

/// Looks one move ahead for each side, so two threats at once beat it. Medium notices all that there is to see.
/// Below that it overlooks more and more, down to Easy, which notices only a win of its own, half of the time.
fn watchful(round: &Round, strength: Strength, rng: &mut Rng) -> Option<Square> {
    let [strength, medium] = [strength, MEDIUM].map(u8::from);
    if let Some(win) = rng.pick(&round.winning().collect::<Vec<_>>())
        && happens(medium + strength, 2 * medium, rng)
    {
        return Some(win);
    }
    let mut moves: Vec<Square> = round.legal().collect();
    if happens(strength, medium, rng) {
        prefer(&mut moves, |square| !round.loses_at_once(square));
        prefer(&mut moves, |square| blocks(round, square));
    }
    if happens(strength, medium, rng) {
        prefer(&mut moves, |square| wins_board(round, square));
    }
    if happens(strength, medium, rng) {
        prefer(&mut moves, |square| {
            round.after(square).is_some_and(|next| !next.legal().any(|reply| wins_board(&next, reply)))
        });
    }
    rng.pick(&moves)
}
