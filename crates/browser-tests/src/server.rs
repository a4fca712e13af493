//! A static file server on loopback, which also collects the errors that its pages report.

use std::{
    collections::BTreeMap,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    io::{self, BufRead, BufReader, Write},
    net::{TcpListener, TcpStream},
    sync::{Arc, Condvar, Mutex},
    thread,
    time::Instant,
};

use flate2::{Compression, write::GzEncoder};
use url::form_urlencoded;

use crate::{
    host::{Behaviour, HttpReply, is_named},
    slow_link::SlowLink,
};

/// A clone is the same server.
#[derive(Clone)]
pub struct Server {
    port: u16,
    shared: Arc<(Mutex<Behaviour>, Condvar)>,
    link: Arc<SlowLink>,
}

impl Server {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let shared = Arc::new((Mutex::new(Behaviour::usual()), Condvar::new()));
        let server =
            Self { port: listener.local_addr().unwrap().port(), shared, link: Arc::new(SlowLink::new()) };
        let listening = server.clone();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let server = listening.clone();
                thread::spawn(move || server.answer(&stream));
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

    fn answer(&self, mut stream: &TcpStream) -> io::Result<()> {
        let lines = BufReader::new(stream).lines().map_while(Result::ok);
        let head = Vec::from_iter(lines.take_while(|line| !line.is_empty()));
        let asked_at = Instant::now();
        let Some(target) = head.first().and_then(|line| line.split(' ').nth(1)) else { return Ok(()) };
        let known = head.iter().find_map(|line| line.strip_prefix("If-None-Match: "));
        let Some(HttpReply { status, header, body }) = self.reply(target, known) else { return Ok(()) };
        let (allows_caching, is_slow) = self.with(|site| (site.allows_caching, site.is_slow));
        let caching = if allows_caching { "max-age=600" } else { "no-cache" };
        let length = format!("Content-Length: {}\r\nConnection: close", body.len());
        let head = format!("HTTP/1.1 {status}\r\n{length}\r\nCache-Control: {caching}\r\n{header}\r\n\r\n");
        let bytes = [head.as_bytes(), &body].concat();
        if is_slow { self.link.send(asked_at, &bytes, stream) } else { stream.write_all(&bytes) }
    }

    /// `known` is the `ETag` of the browser's copy.
    fn reply(&self, target: &str, known: Option<&str>) -> Option<HttpReply> {
        if let Some(report) = target.strip_prefix("/error?") {
            self.with(|site| {
                site.errors.extend(form_urlencoded::parse(report.as_bytes()).map(|(_, text)| text.into()))
            });
            return Some(HttpReply::file("", Vec::new()));
        }
        let (path, query) = target.split_at(target.find('?').unwrap_or(target.len()));
        let name = path.strip_prefix(self.with(|site| site.base)).unwrap_or("/outside the site");
        if let Some(reply) = self.with(|site| site.test_file(name)) {
            return Some(reply);
        }

        let (behaviour, changed) = &*self.shared;
        let site =
            changed.wait_while(behaviour.lock().unwrap(), |site| is_named(name, site.held)).unwrap().clone();
        if site.offline {
            return None;
        }
        let mut reply = site.reply(name, query);
        if site.allows_caching {
            let tag = format!("\"{}\"", hash(&reply.body));
            if known == Some(&tag) {
                return Some(HttpReply::empty("304 Not Modified"));
            }
            reply.header += &format!("\r\nETag: {tag}");
        }
        if site.gzip {
            reply.body = gzipped(&reply.body);
            reply.header += "\r\nContent-Encoding: gzip";
        }
        let name = if name.is_empty() { "index.html" } else { name };
        self.with(|site| site.served.push((name.into(), reply.body.len())));
        Some(reply)
    }
}

fn hash(body: &[u8]) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(body)
}

/// Each file is compressed once, so that no benchmark times the server.
fn gzipped(body: &[u8]) -> Vec<u8> {
    static KNOWN: Mutex<BTreeMap<u64, Vec<u8>>> = Mutex::new(BTreeMap::new());
    let compress = || {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(body).unwrap();
        encoder.finish().unwrap()
    };
    KNOWN.lock().unwrap().entry(hash(body)).or_insert_with(compress).clone()
}
