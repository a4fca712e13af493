//! Splitting the page's wasm at `src/late.rs`, and shrinking both parts.

use std::{env, fs, path::Path, process::Command};

use eyre::{OptionExt, Result, WrapErr, bail, ensure};
use serde_json::Value;
use wasm_split_cli_support::{Options, transform};

use crate::{files::digest, imports};

/// The script that the core imports to link the late part.
pub const LATE_LOADER: &str = "late-loader.js";

const OPTIMIZE: &str = "--flatten --rereloop -Oz -Oz --traps-never-happen --low-memory-unused --strip-debug \
    --one-caller-inline-max-function-size=40 --reorder-functions-by-name --strip-producers \
    --strip-target-features --enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext \
    --enable-mutable-globals --enable-reference-types --enable-multivalue --enable-simd";

/// Replaces Trunk's `game.js` and `game_bg.wasm`, and adds `late.wasm`. The splitter works from
/// relocations, which wasm-bindgen discards, so this starts again from the compiler's own output.
pub fn split_and_optimize(staging: &Path) -> Result<()> {
    let compiled = Path::new(&target_folder()?).join("wasm32-unknown-unknown/page");
    let parts = compiled.join("split");
    let (whole, core) = (fs::read(compiled.join("game.wasm"))?, parts.join("game.wasm"));
    let link_name = format!("./{LATE_LOADER}");
    let mut options = Options::new(&whole);
    (options.output_dir, options.main_out_path, options.link_name) = (&parts, &core, &link_name);
    let split = transform(options)?;

    let bindgen = ["--target=web", "--no-typescript", "--no-demangle", "--keep-lld-exports", "--out-dir"];
    run(Command::new("wasm-bindgen").args(bindgen).arg(staging).arg(core))?;

    let core = staging.join("game_bg.wasm");
    imports::shorten(&core, &staging.join("game.js"))?;
    optimize(&core, &core, &parts.join("core-optimized.wasm"))?;
    let [late] = split.split_modules.as_slice() else { bail!("The page must have one split point") };
    optimize(late, &staging.join("late.wasm"), &parts.join("late-optimized.wasm"))
}

/// Runs wasm-opt, which is slow, unless `memo` holds its answer to the same question.
fn optimize(from: &Path, to: &Path, memo: &Path) -> Result<()> {
    let question = digest(&[OPTIMIZE.as_bytes(), &fs::read(from)?].concat());
    let last_question = memo.with_extension("sha256");
    if !fs::read_to_string(&last_question).is_ok_and(|last| last == question) {
        run(Command::new("wasm-opt").args(OPTIMIZE.split(' ')).arg(from).arg("-o").arg(memo))?;
        fs::write(last_question, question)?;
    }
    Ok(fs::write(to, fs::read(memo)?)?)
}

/// Cargo's own answer, since settings can move the folder.
fn target_folder() -> Result<String> {
    let output =
        Command::new(env::var("CARGO")?).args(["metadata", "--no-deps", "--format-version=1"]).output()?;
    let metadata: Value = serde_json::from_slice(&output.stdout)?;
    Ok(metadata["target_directory"].as_str().ok_or_eyre("Cargo names no target folder")?.into())
}

fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    ensure!(command.status().wrap_err_with(|| format!("No {program}"))?.success(), "{program} failed");
    Ok(())
}
