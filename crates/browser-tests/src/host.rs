//! What the test server answers, and the ways in which it can misbehave.

use std::{fs, path::PathBuf};

use crate::{builds, project, scripts};

/// A habit of some real hosts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quirk {
    /// Answers a missing file with the index page, and redirects `index.html` to the folder.
    IndexForMissing,
    RedirectsFolderToIndex,
    /// Answers the folder's address with 403.
    RefusesFolder,
    /// Sends wasm as `application/octet-stream`.
    UnknownWasm,
}

/// What the server does. Files are named by the start of their names, so `""` is all of them.
#[derive(Clone, Default)]
pub struct Behaviour {
    pub folder: PathBuf,
    /// The path that the site is served under.
    pub base: &'static str,
    /// Run in the page before its own scripts. With none, the page is served as built.
    pub script: String,
    /// Whether `script` leaves the page its animations.
    pub animations: bool,
    /// Whether `script` leaves the page its service worker.
    pub service_worker: bool,
    /// Run in the service worker before its own script.
    pub worker_script: &'static str,
    /// A broker's address, written into the page as `RELAY` would write it.
    pub relay: Option<String>,
    pub quirk: Option<Quirk>,
    pub offline: bool,
    pub missing: Option<&'static str>,
    /// Served without its second half.
    pub cut_short: Option<&'static str>,
    /// Answered only once this is `None` again.
    pub held: Option<&'static str>,
    pub gzip: bool,
    /// Sends an `ETag` and a `max-age`, as real hosts do.
    pub allows_caching: bool,
    /// All requests share one link of 1.6 Mbit/s and 150 ms. A browser's own throttling leaves out its workers.
    pub is_slow: bool,
    /// Each file served, with the size of its body.
    pub served: Vec<(String, usize)>,
    /// What any page or tab has reported.
    pub(crate) errors: Vec<String>,
}

pub(crate) struct HttpReply {
    pub status: &'static str,
    pub header: String,
    pub body: Vec<u8>,
}

impl HttpReply {
    pub fn file(name: &str, body: Vec<u8>) -> Self {
        Self { status: "200 OK", header: format!("Content-Type: {}", kind(name)), body }
    }

    pub fn empty(status: &'static str) -> Self {
        Self { status, ..Self::file("", Vec::new()) }
    }

    fn redirect(to: &str, query: &str) -> Self {
        Self { header: format!("Location: {to}{query}"), ..Self::empty("302 Found") }
    }
}

pub(crate) fn is_named(name: &str, start: Option<&str>) -> bool {
    start.is_some_and(|start| name.starts_with(start))
}

impl Behaviour {
    /// Serves the build under test, with the scripts that every test wants.
    pub(crate) fn usual() -> Self {
        let script = [scripts::NOTE_ERRORS, scripts::HOLD_TIMERS].concat();
        Self { folder: builds::site(), base: "/", script, ..Self::default() }
    }

    /// The tests' own files, which are served whatever else goes wrong.
    pub(crate) fn test_file(&self, name: &str) -> Option<HttpReply> {
        let body = match name {
            "injected.js" => self.injected_script().into(),
            "blank.html" => b"<!doctype html><title>Blank</title><body style=margin:0>".into(),
            "axe.js" => fs::read(project("crates/browser-tests/node_modules/axe-core/axe.min.js")).ok()?,
            _ => return None,
        };
        Some(HttpReply::file(name, body))
    }

    fn injected_script(&self) -> String {
        let mut script = String::new();
        if !self.animations {
            script += scripts::NO_ANIMATIONS;
        }
        if !self.service_worker {
            script += scripts::NO_SERVICE_WORKERS;
        }
        script + &self.script
    }

    pub(crate) fn reply(&self, name: &str, query: &str) -> HttpReply {
        match (self.quirk, name) {
            (Some(Quirk::IndexForMissing), "index.html") => HttpReply::redirect("./", query),
            (Some(Quirk::RedirectsFolderToIndex), "") => HttpReply::redirect("index.html", query),
            (Some(Quirk::RefusesFolder), "") => HttpReply::empty("403 Forbidden"),
            (Some(Quirk::IndexForMissing), _) => self.file(name).unwrap_or_else(|| self.reply("", query)),
            _ => self.file(name).unwrap_or(HttpReply::empty("404 Not Found")),
        }
    }

    fn file(&self, name: &str) -> Option<HttpReply> {
        let name = if name.is_empty() { "index.html" } else { name };
        if name.contains('/') || is_named(name, self.missing) {
            return None;
        }
        let mut body = fs::read(self.folder.join(name)).ok()?;
        if name == "index.html" {
            body = self.page(String::from_utf8(body).unwrap()).into();
        } else if name == "service-worker.js" {
            body = [self.worker_script.as_bytes(), &body].concat();
        }
        if is_named(name, self.cut_short) {
            body.truncate(body.len() / 2);
        }
        let is_unknown = self.quirk == Some(Quirk::UnknownWasm) && name.ends_with(".wasm");
        Some(HttpReply::file(if is_unknown { "" } else { name }, body))
    }

    fn page(&self, mut page: String) -> String {
        if let Some(relay) = &self.relay {
            let origin = Vec::from_iter(relay.split('/').take(3)).join("/");
            page = page.replacen("connect-src 'self'", &format!("connect-src 'self' {origin}"), 1);
            page = page.replacen("<title>", &format!("<meta name=relay content='{relay}'><title>"), 1);
        }
        if self.script.is_empty() {
            return page;
        }
        page.replacen("<title>", "<script src=injected.js></script><title>", 1)
    }
}

fn kind(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("css") => "text/css",
        Some("html") => "text/html",
        Some("js") => "text/javascript; charset=utf-8",
        Some("json") => "application/json",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        _ => "application/octet-stream",
    }
}
