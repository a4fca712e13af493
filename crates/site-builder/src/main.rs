//! Turns what Trunk has compiled into the finished site. Trunk runs it as a `post_build` hook.

mod bundles;
mod esbuild;
mod files;
mod index_page;
mod locales;
mod relay;
mod wasm;

use std::{env, path::Path};

use eyre::{Result, WrapErr};
use serde_json::json;

use crate::{files::Files, index_page::IndexPage, locales::Locales, relay::RelaySetting};

fn main() -> Result<()> {
    let staging = env::var("TRUNK_STAGING_DIR").wrap_err("Trunk runs this; try scripts/build")?;
    assemble(Path::new(&staging), env::var("TRUNK_PROFILE")? == "release")
}

fn assemble(staging: &Path, release: bool) -> Result<()> {
    let relay = RelaySetting::from_environment()?;
    let locales = Locales::read(Path::new("assets/locales"))?;
    let bundles = wasm::finish(staging, release)?;
    let glue = esbuild::glue(staging, bundles.keys())?;

    let mut files = Files::take(staging)?;
    let template = files.remove_text("index.html")?;
    files.insert("game.js", glue);
    for [glue, loader] in [["worker.js", "worker-loader.js"], ["connection.js", "connection-loader.js"]] {
        let minified = esbuild::minify(&files.remove_text(glue)?)?;
        files.insert(glue, minified + &esbuild::script(loader, &[])?);
    }
    files.insert("lazy.css", esbuild::lazy_styles()?);
    for language in &locales.0 {
        let (_, fetched) = language.carried_and_fetched();
        files.insert(&format!("locale-{}.json", language.tag), json!(fetched).to_string());
        files.insert(&format!("lazy-locale-{}.json", language.tag), json!(language.lazy).to_string());
    }
    let page = IndexPage::new(&template, &locales, &bundles, relay)?;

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
    files.write(staging)
}
