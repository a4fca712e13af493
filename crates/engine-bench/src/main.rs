//! Measures the computer's play, on one thread. docs/engine.md has the commands and their results.

mod clock;
mod contest;
mod duel;
mod hints;
mod history;
mod ladder;
mod matched;
#[cfg(feature = "peers")]
mod peers;
mod players;
mod review;
mod score;

use std::{env, num::NonZeroU32, process::ExitCode};

use crate::{duel::Times, score::SprtVerdict};

const USAGE: &str = "expected `sprt [milliseconds]`, `released|peers [milliseconds] [games]` \
                     or `ladder|strengths|matched|hints|review|accuracy|hinted [games]`";

/// The fixed opponent, so that figures from different days can be compared.
const BASELINE: &str = "761f9a1";

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("{cause}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<(), &'static str> {
    let times = || env::args().nth(2).as_deref().unwrap_or("20").parse::<Times>().or(Err(USAGE));
    let games = |index: usize, default: u32| {
        env::args().nth(index).map_or(Ok(default), |word| word.parse().map(NonZeroU32::get).or(Err(USAGE)))
    };
    match env::args().nth(1).as_deref() {
        Some("sprt") => match history::duel("HEAD", times()?).test() {
            SprtVerdict::Stronger => println!("Passed: the expert is stronger."),
            SprtVerdict::NoStronger => return Err("Failed: the expert is not clearly stronger."),
        },
        Some("released") => {
            let games = games(3, 200)?;
            history::duel(BASELINE, times()?).play(games);
        }
        #[cfg(feature = "peers")]
        Some("peers") => peers::run(times()?, games(3, 200)?),
        #[cfg(not(feature = "peers"))]
        Some("peers") => return Err("`peers` needs `--features peers`"),
        Some("ladder") => ladder::levels(games(2, 200)?),
        Some("strengths") => ladder::strengths(games(2, 200)?),
        Some("matched") => matched::run(games(2, 10)?),
        Some("review") => review::agreement(games(2, 6)?),
        Some("accuracy") => review::accuracy(games(2, 20)?),
        Some("hinted") => review::hinted(games(2, 100)?),
        Some("hints") => hints::run(games(2, 20)?),
        _ => return Err(USAGE),
    }
    Ok(())
}
