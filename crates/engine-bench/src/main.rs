//! Measures the computer's play, on one thread. docs/engine.md has the commands and their results.

mod contest;
mod hints;
mod ladder;
mod players;
mod released;

use std::{env, process::Command};

use contest::compare;
use players::{BoardGame, Program};

const USAGE: &str = "expected `released|peers [milliseconds] [games]`, `ladder [games]` or `hints [games]`";

fn main() -> Result<(), &'static str> {
    let number = |index: usize, default: u32| env::args().nth(index).map_or(Ok(default), |word| word.parse());
    let number = |index, default| number(index, default).ok().filter(|&number| number > 0).ok_or(USAGE);
    match env::args().nth(1).as_deref() {
        Some("released") => {
            let (milliseconds, games) = (number(2, 20)?, number(3, 200)?);
            let program = env::var_os("OPPONENT").map_or_else(released::engine, Into::into);
            let name = program.display().to_string();
            compare(&name, &mut Program::start(&mut Command::new(program)), milliseconds, games);
        }
        Some("peers") => {
            let (milliseconds, games) = (number(2, 20)?, number(3, 200)?);
            compare("board-game", &mut BoardGame::new(), milliseconds, games);
            let script = concat!(env!("CARGO_MANIFEST_DIR"), "/openspiel.py");
            compare(
                "OpenSpiel",
                &mut Program::start(Command::new("python3").arg(script)),
                milliseconds,
                games,
            );
        }
        Some("ladder") => ladder::run(number(2, 200)?),
        Some("hints") => hints::run(number(2, 20)?),
        _ => return Err(USAGE),
    }
    Ok(())
}
