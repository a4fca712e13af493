//! Splitting the page's wasm at `src/lazy.rs`, and shrinking both parts.

use std::{env, fs, path::Path, process::Command};

use eyre::{OptionExt, Result, WrapErr, bail, ensure};
use serde_json::Value;
use wasm_split_cli_support::{Options, transform};

use crate::files::digest;

/// The script that the core imports to link the lazy part.
pub const LAZY_LOADER: &str = "lazy-loader.js";

const FEATURES: &str = "--enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext \
    --enable-mutable-globals --enable-reference-types --enable-multivalue --enable-simd";

// Never `--traps-never-happen`: it would drop checks that the code relies on.
const SHRINK: &str = "-Oz -Oz --low-memory-unused --one-caller-inline-max-function-size=40 \
    --reorder-functions-by-name --strip-debug --strip-producers --strip-target-features";

/// Replaces Trunk's `game.js` and `game_bg.wasm`, and adds `lazy.wasm`. The splitter works from
/// relocations, which wasm-bindgen discards, so this starts again from the compiler's own output.
pub fn split_and_optimize(staging: &Path) -> Result<()> {
    let compiled = Path::new(&target_folder()?).join("wasm32-unknown-unknown/page");
    let parts = compiled.join("split");
    let (whole, core) = (fs::read(compiled.join("game.wasm"))?, parts.join("game.wasm"));
    let link_name = format!("./{LAZY_LOADER}");
    let mut options = Options::new(&whole);
    (options.output_dir, options.main_out_path, options.link_name) = (&parts, &core, &link_name);
    let split = transform(options)?;
    let [lazy] = split.split_modules.as_slice() else { bail!("The page must have one split point") };

    let bindgen = ["--target=web", "--no-typescript", "--no-demangle", "--keep-lld-exports", "--out-dir"];
    run(Command::new("wasm-bindgen").args(bindgen).arg(staging).arg(core))?;
    let core = staging.join("game_bg.wasm");

    let shrunk = wasm_opt(fs::read(&core)?, &parts.join("core-shrunk"))?;
    fs::write(core, shrunk)?;
    Ok(fs::write(staging.join("lazy.wasm"), wasm_opt(fs::read(lazy)?, &parts.join("lazy-shrunk"))?)?)
}

/// Runs wasm-opt, which is slow, unless `memo` holds its answer to the same question.
fn wasm_opt(wasm: Vec<u8>, memo: &Path) -> Result<Vec<u8>> {
    let arguments = [FEATURES, SHRINK].join(" ");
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
