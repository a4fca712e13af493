//! Bundling and minifying scripts and styles, with esbuild.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use eyre::{OptionExt, Result, WrapErr, ensure};
use serde_json::Value;

use crate::{files::of_kind, wasm::LAZY_LOADER};

/// The oldest browsers that run the game.
const SUPPORTED: &str = "--target=chrome111,firefox121,safari16.4";

/// The sheets that come first, since the others build on them.
const FOUNDATIONS: [&str; 4] = ["tokens.css", "base.css", "layout.css", "meadow.css"];

/// A script of `assets/js` with all that it imports, and with values for its constants. Its syntax suits
/// browsers far too old for the game, so that the loader can tell them so.
pub fn script(name: &str, constants: &[(&str, Value)]) -> Result<String> {
    let mut command = esbuild();
    command.arg(Path::new("assets/js").join(name));
    command.args(["--bundle", "--target=es2017", "--supported:dynamic-import=true", "--external:./game-*"]);
    command.args(constants.iter().map(|(name, value)| format!("--define:{name}={value}")));
    output(&mut command, "")
}

/// wasm-bindgen's script for the page, with all that it imports.
pub fn glue<'a>(staging: &Path, parts: impl Iterator<Item = &'a String>) -> Result<String> {
    let lazy_loader = staging.join(LAZY_LOADER);
    let mut source = fs::read_to_string(Path::new("assets/js").join(LAZY_LOADER))?;
    for part in parts {
        source += &format!("export const __wasm_split_load_{part} = (...rest) => load('{part}', ...rest);\n");
    }
    fs::write(&lazy_loader, source)?;
    let mut command = esbuild();
    command.arg(staging.join("game.js")).args(["--bundle", "--format=esm", SUPPORTED]);
    // wasm-bindgen lists the loader once for each part.
    let glue = output(command.arg("--log-override:duplicate-object-key=silent"), "");
    fs::remove_file(lazy_loader)?;
    glue
}

pub fn minify(script: &str) -> Result<String> {
    output(esbuild().arg(SUPPORTED), script)
}

/// What the page carries within it.
pub fn first_styles() -> Result<String> {
    let mut sheets = of_kind(Path::new("styles"), "css")?;
    let place = |sheet: &PathBuf| FOUNDATIONS.iter().position(|name| sheet.ends_with(name));
    sheets.sort_by_key(|sheet| place(sheet).unwrap_or(FOUNDATIONS.len()));
    sheets.extend(of_kind(Path::new("styles/components"), "css")?);
    styles(&sheets)
}

/// The styles of the lazy parts. The general sheet for printing is first, so that others can refine it.
pub fn lazy_styles() -> Result<String> {
    let mut sheets = of_kind(Path::new("styles/lazy"), "css")?;
    sheets.sort_by_key(|sheet| !sheet.ends_with("print.css"));
    styles(&sheets)
}

fn styles(sheets: &[PathBuf]) -> Result<String> {
    let imports = sheets.iter().map(|sheet| format!("@import './{}';", sheet.display()));
    let mut command = esbuild();
    command.args(["--bundle", "--loader=css", "--log-override:css-syntax-error=error", SUPPORTED]);
    output(&mut command, &String::from_iter(imports))
}

fn esbuild() -> Command {
    let mut command = Command::new("esbuild");
    command.args(["--minify", "--charset=utf8", "--log-level=warning"]);
    command
}

fn output(command: &mut Command, input: &str) -> Result<String> {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().wrap_err("No esbuild")?;
    child.stdin.take().ok_or_eyre("esbuild takes no input")?.write_all(input.as_bytes())?;
    let output = child.wait_with_output()?;
    ensure!(output.status.success(), "esbuild failed");
    Ok(String::from_utf8(output.stdout)?)
}
