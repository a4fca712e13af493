//! From the compiler's wasm to the site's: the page split at `src/lazy.rs`, the two workers, and wasm-opt.

use std::{
    collections::BTreeSet,
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use eyre::{OptionExt, Result, WrapErr, ensure};
use rayon::prelude::*;
use serde_json::Value;
use wasm_split_cli_support::{Options, transform};

use crate::{
    bundles::{self, ByPart},
    files::digest,
};

/// The script that the core imports to link the lazy parts.
pub const LAZY_LOADER: &str = "lazy-loader.js";

const FEATURES: &str = "--enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext \
    --enable-mutable-globals --enable-reference-types --enable-multivalue --enable-simd";

// Never `--traps-never-happen`: it would drop checks that the code relies on.
const SHRINK: &str = "-Oz -Oz --low-memory-unused --one-caller-inline-max-function-size=40 \
    --reorder-functions-by-name --strip-debug --strip-producers --strip-target-features";

/// Adds the workers, which `scripts/lib/compile` built. A release build is also split and optimized, and
/// this returns its bundles.
pub fn finish(staging: &Path, release: bool) -> Result<ByPart> {
    let profile = if release { "page" } else { "draft" };
    let compiled = target_folder()?.join("wasm32-unknown-unknown").join(profile);
    for worker in ["worker.wasm", "connection.wasm"] {
        bind(&compiled.join(worker), &["--target=no-modules"], staging)?;
    }
    if !release {
        return Ok(ByPart::new());
    }
    let scratch = compiled.join("split");
    let modules = split_page(&compiled.join("game.wasm"), &scratch, staging)?;

    let whole = [("game_bg", SHRINK), ("worker_bg", "-O3"), ("connection_bg", "-Oz")];
    let mut files = Vec::from(whole.map(|(name, passes)| (staging.join(format!("{name}.wasm")), passes)));
    let lazy = BTreeSet::from_iter(modules.values().flatten());
    files.extend(lazy.into_iter().map(|name| (scratch.join(format!("{name}.wasm")), SHRINK)));
    // Side by side, since much of wasm-opt's work takes only one core.
    files.par_iter().try_for_each(|(wasm, passes)| optimize(wasm, passes, &scratch))?;
    bundles::pack(&modules, &scratch, staging)
}

/// Replaces Trunk's `game.js` and `game_bg.wasm`, and writes the lazy modules to `scratch`. The splitter works
/// from relocations, which wasm-bindgen discards, so this starts again from the compiler's own output.
fn split_page(whole: &Path, scratch: &Path, staging: &Path) -> Result<ByPart> {
    let whole = fs::read(whole)?;
    let core = scratch.join("game.wasm");
    let link_name = format!("./{LAZY_LOADER}");
    let mut options = Options::new(&whole);
    options.output_dir = scratch;
    options.main_out_path = &core;
    options.link_name = &link_name;
    let modules = transform(options)?.prefetch_map;
    bind(&core, &["--target=web", "--no-demangle", "--keep-lld-exports"], staging)?;
    Ok(ByPart::from_iter(modules))
}

fn bind(wasm: &Path, options: &[&str], staging: &Path) -> Result<()> {
    run(Command::new("wasm-bindgen")
        .args(options)
        .args(["--no-typescript", "--out-dir"])
        .arg(staging)
        .arg(wasm))
}

/// wasm-opt is slow, so its output is kept in `scratch`, and used again while the input stays the same.
fn optimize(wasm: &Path, passes: &str, scratch: &Path) -> Result<()> {
    let cached = &scratch.join(wasm.file_name().ok_or_eyre("No file to optimize")?).with_extension("opt");
    let arguments = [FEATURES, passes].join(" ");
    let input_digest = digest(&[arguments.as_bytes(), &fs::read(wasm)?].concat());
    let digest_file = cached.with_extension("sha256");
    if !fs::read_to_string(&digest_file).is_ok_and(|last| last == input_digest) {
        run(Command::new("wasm-opt").args(arguments.split(' ')).arg(wasm).arg("-o").arg(cached))?;
        fs::write(digest_file, input_digest)?;
    }
    fs::copy(cached, wasm)?;
    Ok(())
}

/// Cargo's own answer, since settings can move the folder.
fn target_folder() -> Result<PathBuf> {
    let output =
        Command::new(env::var("CARGO")?).args(["metadata", "--no-deps", "--format-version=1"]).output()?;
    let metadata: Value = serde_json::from_slice(&output.stdout)?;
    Ok(metadata["target_directory"].as_str().ok_or_eyre("Cargo names no target folder")?.into())
}

/// Shows its messages only if it fails: wasm-opt has a harmless warning for every lazy module.
fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let output = command.output().wrap_err_with(|| format!("No {program}"))?;
    ensure!(output.status.success(), "{program} failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(())
}
