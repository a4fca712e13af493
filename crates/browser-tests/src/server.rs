//! A static file server on loopback, which also collects the errors that its pages report.

use std::{
    io::{self, BufRead, BufReader, Write},
    net::{TcpListener, TcpStream},
    sync::{Arc, Condvar, Mutex},
    thread,
};

use flate2::{Compression, write::GzEncoder};
use url::form_urlencoded;

use crate::host::{Behaviour, HttpReply, is_named};

/// A clone is the same server.
#[derive(Clone)]
pub struct Server {
    port: u16,
    shared: Arc<(Mutex<Behaviour>, Condvar)>,
}

impl Server {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let shared = Arc::new((Mutex::new(Behaviour::usual()), Condvar::new()));
        let server = Self { port: listener.local_addr().unwrap().port(), shared };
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
        let target = head.first().and_then(|line| line.split(' ').nth(1));
        let Some(HttpReply { status, header, body }) = target.and_then(|target| self.reply(target)) else {
            return Ok(());
        };
        let length = format!("Content-Length: {}\r\nConnection: close", body.len());
        let head = format!("HTTP/1.1 {status}\r\n{length}\r\nCache-Control: no-cache\r\n{header}\r\n\r\n");
        stream.write_all(&[head.as_bytes(), &body].concat())
    }

    fn reply(&self, target: &str) -> Option<HttpReply> {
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
        if site.gzip {
            let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
            encoder.write_all(&reply.body).unwrap();
            reply.body = encoder.finish().unwrap();
            reply.header += "\r\nContent-Encoding: gzip";
        }
        let name = if name.is_empty() { "index.html" } else { name };
        self.with(|site| site.served.push((name.into(), reply.body.len())));
        Some(reply)
    }
}
