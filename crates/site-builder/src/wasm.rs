//! From the compiler's wasm to the site's: the page split at `src/lazy.rs`, the two workers, and wasm-opt.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
    thread,
};

use eyre::{OptionExt, Result, WrapErr, bail, ensure, eyre};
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

/// Each file of a release build, and what wasm-opt does to it.
const PASSES: [(&str, &str); 4] = [
    ("lazy.wasm", SHRINK),
    ("game_bg.wasm", SHRINK),
    ("worker_bg.wasm", "-O3"),
    ("connection_bg.wasm", "-Oz"),
];

/// Adds the workers, which `scripts/lib/compile` built. A release build is also split and optimized.
pub fn finish(staging: &Path, release: bool) -> Result<()> {
    let profile = if release { "page" } else { "draft" };
    let compiled = target_folder()?.join("wasm32-unknown-unknown").join(profile);
    for worker in ["worker.wasm", "connection.wasm"] {
        bind(&compiled.join(worker), &["--target=no-modules"], staging)?;
    }
    if release {
        let scratch = compiled.join("split");
        split_page(&compiled.join("game.wasm"), &scratch, staging)?;
        optimize_all(staging, &scratch)?;
    }
    Ok(())
}

/// Replaces Trunk's `game.js` and `game_bg.wasm`, and adds `lazy.wasm`. The splitter works from
/// relocations, which wasm-bindgen discards, so this starts again from the compiler's own output.
fn split_page(whole: &Path, scratch: &Path, staging: &Path) -> Result<()> {
    let whole = fs::read(whole)?;
    let core = scratch.join("game.wasm");
    let link_name = format!("./{LAZY_LOADER}");
    let mut options = Options::new(&whole);
    options.output_dir = scratch;
    options.main_out_path = &core;
    options.link_name = &link_name;
    let split = transform(options)?;
    let [lazy] = split.split_modules.as_slice() else { bail!("The page must have one split point") };
    fs::copy(lazy, staging.join("lazy.wasm"))?;
    bind(&core, &["--target=web", "--no-demangle", "--keep-lld-exports"], staging)
}

fn bind(wasm: &Path, options: &[&str], staging: &Path) -> Result<()> {
    run(Command::new("wasm-bindgen")
        .args(options)
        .args(["--no-typescript", "--out-dir"])
        .arg(staging)
        .arg(wasm))
}

/// Side by side, since much of wasm-opt's work takes only one core.
fn optimize_all(staging: &Path, scratch: &Path) -> Result<()> {
    thread::scope(|scope| {
        let runs = PASSES.map(|(name, passes)| {
            scope.spawn(move || optimize(&staging.join(name), passes, &scratch.join(format!("{name}.opt"))))
        });
        for run in runs {
            run.join().map_err(|_| eyre!("Optimizing the wasm panicked"))??;
        }
        Ok(())
    })
}

/// wasm-opt is slow, so its output is kept in `cached`, and used again while the input stays the same.
fn optimize(wasm: &Path, passes: &str, cached: &Path) -> Result<()> {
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

fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    ensure!(command.status().wrap_err_with(|| format!("No {program}"))?.success(), "{program} failed");
    Ok(())
}
