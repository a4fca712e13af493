//! The first release's engine, which searched with random playouts.

use std::{
    path::{Path, PathBuf},
    process::Command,
};

const COMMIT: &str = "761f9a1";

/// Its `engine` example, built from the history.
pub fn engine() -> PathBuf {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (project, clone) =
        (here.join("../.."), std::env::temp_dir().join(format!("bee-and-sunflower-{COMMIT}")));
    if !clone.exists() {
        run(Command::new("git").args(["clone", "--quiet", "--no-checkout"]).args([&project, &clone]));
    }
    run(Command::new("git").args(["checkout", "--quiet", COMMIT]).current_dir(&clone));
    let build =
        ["build", "--release", "--no-default-features", "--example", "engine", "--target-dir", "target"];
    run(Command::new("cargo").args(build).current_dir(&clone));
    clone.join("target/release/examples/engine")
}

fn run(command: &mut Command) {
    assert!(command.status().is_ok_and(|status| status.success()), "{command:?} failed");
}
