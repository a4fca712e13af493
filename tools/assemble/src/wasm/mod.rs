//! Splitting the page's wasm at `src/late.rs`, and shrinking both parts.

mod imports;
mod order;
mod panics;

use std::{env, fs, ops::Range, path::Path, process::Command};

use eyre::{OptionExt, Result, WrapErr, bail, ensure};
use serde_json::Value;
use wasm_split_cli_support::{Options, transform};

use crate::files::digest;

/// The script that the core imports to link the late part.
pub const LATE_LOADER: &str = "late-loader.js";

const FEATURES: &str = "--enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext \
    --enable-mutable-globals --enable-reference-types --enable-multivalue --enable-simd";

// Never `--traps-never-happen`: a failed bounds check is a trap here.
const SHRINK: &str = "-Oz --low-memory-unused --one-caller-inline-max-function-size=40 \
    --reorder-functions-by-name --strip-debug --strip-producers --strip-target-features";

/// Slower, so only for what a player waits for.
const REBUILD: &str = "--flatten --rereloop -Oz";

const REORDER: &str = "--reorder-functions-by-name --strip-debug --shrink-level=2 --optimize-level=2";

/// Replaces Trunk's `game.js` and `game_bg.wasm`, and adds `late.wasm`. The splitter works from
/// relocations, which wasm-bindgen discards, so this starts again from the compiler's own output.
pub fn split_and_optimize(staging: &Path) -> Result<()> {
    let compiled = Path::new(&target_folder()?).join("wasm32-unknown-unknown/page");
    let parts = compiled.join("split");
    let (whole, core) = (panics::silence(&fs::read(compiled.join("game.wasm"))?)?, parts.join("game.wasm"));
    let link_name = format!("./{LATE_LOADER}");
    let mut options = Options::new(&whole);
    (options.output_dir, options.main_out_path, options.link_name) = (&parts, &core, &link_name);
    let split = transform(options)?;
    let [late] = split.split_modules.as_slice() else { bail!("The page must have one split point") };

    let bindgen = ["--target=web", "--no-typescript", "--no-demangle", "--keep-lld-exports", "--out-dir"];
    run(Command::new("wasm-bindgen").args(bindgen).arg(staging).arg(core))?;
    let core = staging.join("game_bg.wasm");
    imports::shorten(&core, &staging.join("game.js"))?;

    let shrunk = wasm_opt(fs::read(&core)?, &[REBUILD, SHRINK], &parts.join("core-shrunk"))?;
    fs::write(core, wasm_opt(order::named_by_likeness(shrunk)?, &[REORDER], &parts.join("core-ordered"))?)?;
    Ok(fs::write(
        staging.join("late.wasm"),
        wasm_opt(fs::read(late)?, &[SHRINK], &parts.join("late-shrunk"))?,
    )?)
}

/// Runs wasm-opt, which is slow, unless `memo` holds its answer to the same question.
fn wasm_opt(wasm: Vec<u8>, passes: &[&str], memo: &Path) -> Result<Vec<u8>> {
    let arguments = [FEATURES, &passes.join(" ")].join(" ");
    let question = digest(&[arguments.as_bytes(), &wasm].concat());
    let [input, last_question] = ["input", "sha256"].map(|kind| memo.with_extension(kind));
    if !fs::read_to_string(&last_question).is_ok_and(|last| last == question) {
        fs::write(&input, wasm)?;
        run(Command::new("wasm-opt").args(arguments.split(' ')).arg(input).arg("-o").arg(memo))?;
        fs::write(last_question, question)?;
    }
    Ok(fs::read(memo)?)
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

/// A place in a file, as the parser gives it, to index by.
fn span(range: Range<u64>) -> Range<usize> {
    range.start as usize..range.end as usize
}
