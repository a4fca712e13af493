//! The engine in a terminal: one answer for each line of input.
//!
//! ```text
//! legal <rules> [moves…]                 the legal moves, or first, second or draw
//! best <rules> <milliseconds> [moves…]   the expert's move, and its simulations
//! ```

use std::{
    io::{self, BufRead, Write},
    sync::LazyLock,
    time::{Instant, SystemTime},
};

use bee_and_sunflower::{Illegal, Outcome, Round, Rules, Seat, engine::Engine};

/// Ten minutes.
const LONGEST_SEARCH: u32 = 600_000;

fn main() -> io::Result<()> {
    let seed = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64;
    let mut engine = Engine::new(clock, seed);
    let mut out = io::stdout().lock();
    for line in io::stdin().lock().split(b'\n') {
        match answer(&mut engine, &String::from_utf8_lossy(&line?)) {
            Ok(answer) => writeln!(out, "{answer}")?,
            Err(cause) => writeln!(out, "error: {cause}")?,
        }
        out.flush()?;
    }
    Ok(())
}

fn clock() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64() * 1000.0
}

fn answer(engine: &mut Engine, line: &str) -> Result<String, String> {
    let words: Vec<&str> = line.trim_start_matches('\u{feff}').split_whitespace().collect();
    match words.as_slice() {
        ["legal", rules, moves @ ..] => {
            let round = replay(rules, moves)?;
            Ok(match round.outcome() {
                Some(Outcome::Win(Seat::Bee)) => "first".into(),
                Some(Outcome::Win(Seat::Sunflower)) => "second".into(),
                Some(Outcome::Draw) => "draw".into(),
                None => round.legal().map(|square| square.to_string()).collect::<Vec<_>>().join(" "),
            })
        }
        ["best", rules, time, moves @ ..] => {
            let round = replay(rules, moves)?;
            let milliseconds = time.parse::<u32>().ok().filter(|&time| time <= LONGEST_SEARCH);
            let milliseconds = milliseconds.ok_or_else(|| {
                format!("{time:.20} is not a number of milliseconds from 0 to {LONGEST_SEARCH}")
            })?;
            let (square, simulations) =
                engine.best(&round, milliseconds.into()).ok_or(Illegal::Over.to_string())?;
            Ok(format!("{square} {simulations}"))
        }
        _ => Err("expected `legal <rules> [moves…]` or `best <rules> <milliseconds> [moves…]`".into()),
    }
}

fn replay(rules: &str, moves: &[&str]) -> Result<Round, String> {
    let unknown =
        || format!("unknown rules {rules:.20}: choose from {}", Rules::ALL.map(Rules::word).join(", "));
    let mut round = Round::new(Rules::from_word(rules).ok_or_else(unknown)?, Seat::Bee);
    for (index, word) in moves.iter().enumerate() {
        let number = word.parse::<u8>().map_err(|_| Illegal::NoSuchSquare);
        let played = number.and_then(|number| round.play(number.try_into()?));
        played.map_err(|cause| format!("move {} ({word:.20}): {cause}", index + 1))?;
    }
    Ok(round)
}
