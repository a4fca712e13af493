//! The engine in a terminal: one answer for each line of input.
//!
//! ```text
//! legal <rules> [moves…]                 the legal moves, or first, second or draw
//! best <rules> <milliseconds> [moves…]   the expert's move, and its simulations
//! move <rules> <level> [moves…]          the move of a level, or of a strength from 0 to 100
//! hint <rules> <milliseconds> [moves…]   the hint, and the key of its reason
//! ```

use std::{
    hash::{BuildHasher, RandomState},
    io::{self, BufRead, Write},
    sync::LazyLock,
    time::Instant,
};

use engine::{
    Engine, coach,
    coach::{Job, Request, Response},
};
use rules::{Illegal, Level, Outcome, Round, Rules, Seat, Strength};

/// Ten minutes.
const LONGEST_SEARCH: u32 = 600_000;

const USAGE: &str = "expected `legal <rules> [moves…]`, `best <rules> <milliseconds> [moves…]`, \
                     `move <rules> <level> [moves…]` or `hint <rules> <milliseconds> [moves…]`";

fn main() -> io::Result<()> {
    let mut engine = Engine::new(clock, seed());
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

/// A different number at every call.
fn seed() -> u64 {
    RandomState::new().hash_one(())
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
            let (square, simulations) =
                engine.best(&round, milliseconds(time)?).ok_or(Illegal::Over.to_string())?;
            Ok(format!("{square} {simulations}"))
        }
        ["move", rules, level, moves @ ..] => {
            let round = replay(rules, moves)?;
            match coach::respond(engine, &Request::new(Job::Move(strength(level)?), &round, seed())) {
                Some(Response::Move { square, .. }) => Ok(square.to_string()),
                _ => Err(Illegal::Over.to_string()),
            }
        }
        ["hint", rules, time, moves @ ..] => {
            let round = replay(rules, moves)?;
            let hint = coach::hint(engine, &round, milliseconds(time)?).ok_or(Illegal::Over.to_string())?;
            Ok(format!("{} why.{}", hint.square, hint.why.word()))
        }
        _ => Err(USAGE.into()),
    }
}

fn milliseconds(word: &str) -> Result<f64, String> {
    match word.parse::<u32>() {
        Ok(time) if time <= LONGEST_SEARCH => Ok(time.into()),
        _ => Err(format!("{word:.20} is not a number of milliseconds from 0 to {LONGEST_SEARCH}")),
    }
}

fn strength(word: &str) -> Result<Strength, String> {
    if let Ok(points @ 0..=100) = word.parse() {
        return Ok(Strength::new(points));
    }
    let level = Level::LADDER.iter().find(|level| level.word() == word).ok_or_else(|| {
        let levels: Vec<_> = Level::LADDER.iter().map(|level| level.word()).collect();
        format!("unknown level {word:.20}: choose from {}, or a strength from 0 to 100", levels.join(", "))
    })?;
    Ok(level.strength())
}

fn replay(rules: &str, moves: &[&str]) -> Result<Round, String> {
    let Ok(rules) = rules.parse::<Rules>() else {
        let known = Rules::ALL.map(Rules::word).join(", ");
        return Err(format!("unknown rules {rules:.20}: choose from {known}"));
    };
    let mut round = Round::new(rules, Seat::Bee);
    for (index, word) in moves.iter().enumerate() {
        let number = word.parse::<u8>().map_err(|_| Illegal::NoSuchSquare);
        let played = number.and_then(|number| round.play(number.try_into()?));
        played.map_err(|cause| format!("move {} ({word:.20}): {cause}", index + 1))?;
    }
    Ok(round)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn ask(line: &str) -> Result<String, String> {
        answer(&mut Engine::new(clock, 1), line)
    }

    #[test]
    fn each_command_is_answered() {
        assert_eq!(ask("\u{feff} legal  classic 1 5 2\r").unwrap(), "3 4 6 7 8 9");
        assert_eq!(ask("legal classic 1 4 2 5 3").unwrap(), "first");
        assert_eq!(ask("best classic 0 1 5 2").unwrap(), "3 0");
        assert_eq!(ask("hint classic 0 1 5 2").unwrap(), "3 why.blocks");
        for level in ["medium", "clever", "hard", "expert", "20", "73", "100"] {
            assert_eq!(ask(&format!("move classic {level} 1 5 2")).unwrap(), "3");
        }
        assert!(ask("move ultimate clever 53").unwrap().starts_with('3'));
    }

    #[test]
    fn a_level_varies_from_call_to_call() {
        let moves: HashSet<_> = (0..30).map(|_| ask("move classic clever").unwrap()).collect();
        assert!(moves.len() > 1);
    }

    #[test]
    fn a_bad_line_is_told_its_fault() {
        for (line, cause) in [
            ("", "expected"),
            ("move classic", "expected"),
            ("move chess easy", "unknown rules chess"),
            ("move classic genius", "unknown level genius"),
            ("move classic 101", "unknown level 101"),
            ("move classic -1", "unknown level -1"),
            ("move classic easy 5 5", "move 2 (5): the square is taken"),
            ("move classic hard 1 4 2 5 3", "the round is over"),
            ("hint classic 10 1 4 2 5 3", "the round is over"),
            ("hint ultimate soon", "soon is not a number of milliseconds"),
            ("best ultimate 600001", "600001 is not a number of milliseconds"),
        ] {
            assert!(ask(line).unwrap_err().starts_with(cause), "{line}");
        }
    }
}
