//! Turns what Trunk has compiled into the finished site. Trunk runs it as a `post_build` hook.
//!
//! With the arguments `zip FOLDER ARCHIVE`, it packs a finished site instead.

mod esbuild;
mod files;
mod locales;
mod pack;
mod page;
mod relay;
mod wasm;

use std::{env, path::Path};

use eyre::{Result, WrapErr, bail};
use serde_json::json;

use crate::{files::Files, locales::Locales, relay::Relay};

fn main() -> Result<()> {
    match Vec::from_iter(env::args().skip(1)).as_slice() {
        [] => {
            let staging = env::var("TRUNK_STAGING_DIR").wrap_err("Trunk runs this; try scripts/build")?;
            assemble(Path::new(&staging), env::var("TRUNK_PROFILE")? == "release")
        }
        [verb, folder, archive] if verb == "zip" => pack::zip(Path::new(folder), Path::new(archive)),
        _ => bail!("Usage: site-builder [zip FOLDER ARCHIVE]"),
    }
}

fn assemble(staging: &Path, release: bool) -> Result<()> {
    let relay = Relay::from_environment()?;
    let locales = Locales::read(Path::new("assets/locales"))?;
    if release {
        wasm::split_and_optimize(staging)?;
    }
    let glue = esbuild::glue(staging)?;

    let mut files = Files::take(staging)?;
    let template = files.remove_text("index.html")?;
    files.insert("game.js", glue);
    for [glue, loader] in [["worker.js", "worker-loader.js"], ["connection.js", "connection-loader.js"]] {
        let minified = esbuild::minify(&files.remove_text(glue)?)?;
        files.insert(glue, minified);
        files.insert(loader, esbuild::script(loader, &[])?);
    }
    files.insert("lazy.css", esbuild::lazy_styles()?);
    for language in &locales.0 {
        let (_, fetched) = language.carried_and_fetched();
        files.insert(&format!("locale-{}.json", language.tag), json!(fetched).to_string());
        files.insert(&format!("lazy-locale-{}.json", language.tag), json!(language.lazy).to_string());
    }
    let page = page::Page::new(&template, &locales, relay)?;

    let service_worker = |digests| esbuild::script("service-worker.js", &[("DIGESTS", digests)]);
    let build = files.id(&[&page.render("")?, &service_worker(json!({}))?]);
    let mut files = files.stamped(&build);
    let service_worker = if page.reloads_live() {
        // One that keeps nothing, in place of any that a release build left at this address.
        "skipWaiting()".into()
    } else {
        files::stamp(&service_worker(files.digests())?, &build)
    };
    files.insert("service-worker.js", service_worker);
    files.insert("index.html", page.render(&build)?);

    if release {
        pack::precompress(&mut files)?;
    }
    files.write(staging)
}
