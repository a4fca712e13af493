//! A static file server on loopback that can misbehave on request.

use std::{
    fs,
    io::{self, BufRead, BufReader, Write},
    net::{TcpListener, TcpStream},
    path::PathBuf,
    sync::{Arc, Condvar, Mutex},
    thread,
};

use flate2::{Compression, write::GzEncoder};

use crate::{project, scripts};

/// What the server does. Files are named by the start of their names.
#[derive(Clone)]
pub struct Behaviour {
    pub folder: PathBuf,
    /// The path that the site is served under.
    pub base: &'static str,
    /// Run in the page before its own scripts. With none, the page is served as built.
    pub script: String,
    pub offline: bool,
    pub missing: Option<&'static str>,
    /// Answered only once this is `None` again.
    pub held: Option<&'static str>,
    pub gzip: bool,
    /// Each file served, with the size of its body.
    pub served: Vec<(String, usize)>,
}

pub struct Server {
    port: u16,
    shared: Arc<(Mutex<Behaviour>, Condvar)>,
}

impl Server {
    /// Serves `dist/`, with the scripts that every test wants.
    pub fn start() -> Self {
        let folder = project("dist");
        assert!(folder.join("index.html").exists(), "no site in dist/: run scripts/build");
        let script = [scripts::NOTE_ERRORS, scripts::HOLD_TIMERS].concat();
        let (missing, held, served) = (None, None, Vec::new());
        let behaviour =
            Behaviour { folder, base: "/", script, offline: false, missing, held, gzip: false, served };
        let shared = Arc::new((Mutex::new(behaviour), Condvar::new()));
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = Self { port: listener.local_addr().unwrap().port(), shared: shared.clone() };
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let shared = shared.clone();
                thread::spawn(move || answer(&stream, &shared));
            }
        });
        server
    }

    pub fn with<T>(&self, change: impl FnOnce(&mut Behaviour) -> T) -> T {
        let result = change(&mut self.shared.0.lock().unwrap());
        self.shared.1.notify_all();
        result
    }

    pub fn url(&self, rest: &str) -> String {
        format!("http://127.0.0.1:{}{}{rest}", self.port, self.with(|site| site.base))
    }

    pub fn has_served(&self, start: &str) -> bool {
        self.with(|site| site.served.iter().any(|(name, _)| name.starts_with(start)))
    }
}

fn answer(mut stream: &TcpStream, (behaviour, changed): &(Mutex<Behaviour>, Condvar)) -> io::Result<()> {
    let head: Vec<String> =
        BufReader::new(stream).lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    let Some(path) = head.first().and_then(|line| line.split([' ', '?']).nth(1)) else { return Ok(()) };
    let name = path.strip_prefix(behaviour.lock().unwrap().base).unwrap_or("outside the site");
    let name = if name.is_empty() { "index.html" } else { name };
    let is = |start: Option<&str>| start.is_some_and(|start| name.starts_with(start));
    let site = changed.wait_while(behaviour.lock().unwrap(), |site| is(site.held)).unwrap().clone();
    if site.offline {
        return Ok(());
    }

    let body = content(&site, name).filter(|_| !is(site.missing));
    let status = if body.is_some() { "200 OK" } else { "404 Not Found" };
    let mut body = body.unwrap_or_default();
    let mut headers = format!("Content-Type: {}\r\nCache-Control: no-cache\r\nConnection: close", kind(name));
    if site.gzip {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(&body)?;
        body = encoder.finish()?;
        headers += "\r\nContent-Encoding: gzip";
    }
    behaviour.lock().unwrap().served.push((name.into(), body.len()));
    let head = format!("HTTP/1.1 {status}\r\nContent-Length: {}\r\n{headers}\r\n\r\n", body.len());
    stream.write_all(&[head.as_bytes(), &body].concat())
}

fn content(site: &Behaviour, name: &str) -> Option<Vec<u8>> {
    match name {
        "injected.js" => Some(site.script.clone().into()),
        "blank.html" => Some(b"<!doctype html><title>Blank</title><body style=margin:0>".into()),
        "axe.js" => fs::read(project("tests/browser/node_modules/axe-core/axe.min.js")).ok(),
        "index.html" if !site.script.is_empty() => {
            let page = fs::read_to_string(site.folder.join(name)).ok()?;
            Some(page.replace("<title>", "<script src=injected.js></script><title>").into())
        }
        _ if name.contains('/') => None,
        _ => fs::read(site.folder.join(name)).ok(),
    }
}

fn kind(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("css") => "text/css",
        Some("html") => "text/html",
        Some("js") => "text/javascript; charset=utf-8",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        _ => "text/plain",
    }
}
