//! The engine of an earlier commit, as an opponent.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use crate::{
    duel::{Duel, Times},
    players::Program,
};

/// The `engine` example reads the time of day. In a match it must read the same clock as the expert.
const WALL_CLOCK: &str = "START.elapsed()";
const PROCESSOR_CLOCK: &str = "cpu_time::ThreadTime::now().as_duration()";

/// The expert against the program that `OPPONENT` names, or else against the engine of a commit.
pub fn duel(commit: &str, times: Times) -> Duel {
    let (name, program) = match env::var("OPPONENT") {
        Ok(path) => (path.clone(), PathBuf::from(path)),
        Err(_) => (commit.to_owned(), build(commit)),
    };
    Duel::new(&name, Program::start(&mut Command::new(program)), times)
}

/// Builds a commit's `engine` example in a clone, which Cargo needs to be outside this workspace.
fn build(commit: &str) -> PathBuf {
    let project = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let hash = run(&project, "git", &["rev-parse", commit]);
    let clone = env::temp_dir().join(format!("bee-and-sunflower-{}", hash.trim()));
    let program = clone.join("target/release/examples/engine");
    if program.exists() {
        return program;
    }
    if !clone.exists() {
        run(&project, "git", &["clone", "--quiet", "--no-checkout", ".", &clone.to_string_lossy()]);
    }
    run(&clone, "git", &["checkout", "--quiet", "--force", hash.trim()]);

    // Earlier commits have one package, with the example at the top.
    let package =
        if clone.join("crates/engine").exists() { clone.join("crates/engine") } else { clone.clone() };
    let example = package.join("examples/engine.rs");
    let source = fs::read_to_string(&example).expect("the commit has an `engine` example");
    assert!(source.contains(WALL_CLOCK), "the example's clock is not `{WALL_CLOCK}`");
    fs::write(example, source.replace(WALL_CLOCK, PROCESSOR_CLOCK)).expect("the clone can be written");
    run(&package, "cargo", &["add", "--dev", "cpu-time@1"]);
    let build = ["build", "--release", "--no-default-features", "--example=engine", "--target-dir=target"];
    run(&clone, "cargo", &build);
    program
}

/// Runs a program in a folder, and returns what it printed.
fn run(folder: &Path, program: &str, arguments: &[&str]) -> String {
    let mut command = Command::new(program);
    let output = command.args(arguments).current_dir(folder).stderr(Stdio::inherit()).output();
    match output {
        Ok(output) if output.status.success() => String::from_utf8_lossy(&output.stdout).into_owned(),
        _ => panic!("{command:?} failed"),
    }
}
