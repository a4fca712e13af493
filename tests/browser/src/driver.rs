//! Starting a browser and its WebDriver server.

use std::{
    env,
    net::{TcpListener, TcpStream},
    path::Path,
    process::{Child, Command, Stdio},
    sync::Mutex,
    time::Duration,
};

use fantoccini::{Client, ClientBuilder, error::CmdError};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tokio::{runtime::Runtime, time::timeout};

use crate::page::until;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Browser {
    Chromium,
    Firefox,
    /// Needs a display, which `scripts/test` provides only when WebKit is the chosen browser.
    WebKit,
}

impl Browser {
    /// The one that `BROWSERS` names.
    pub fn chosen() -> Self {
        match env::var("BROWSERS").as_deref() {
            Ok("chromium") | Err(_) => Self::Chromium,
            Ok("firefox") => Self::Firefox,
            Ok("webkit") => Self::WebKit,
            Ok(other) => panic!("BROWSERS is {other}: choose chromium, firefox or webkit"),
        }
    }
}

pub struct Driver {
    pub client: Client,
    pub runtime: Runtime,
    browser: Browser,
    _process: Process,
}

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

impl Driver {
    /// Chromium saves downloads to `folder`.
    pub fn start(browser: Browser, folder: &Path) -> Self {
        // One at a time, or two drivers could be given the same free port.
        static STARTING: Mutex<()> = Mutex::new(());
        let _turn = STARTING.lock();
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let (program, extra, capabilities): (_, &[&str], _) = match browser {
            Browser::Chromium => ("chromedriver", &[], chromium(folder)),
            Browser::Firefox => ("geckodriver", &["--websocket-port=0"], firefox()),
            Browser::WebKit => ("WebKitWebDriver", &[], json!({})),
        };
        let mut command = Command::new(program);
        command.arg(format!("--port={port}")).args(extra).stdout(Stdio::null()).stderr(Stdio::null());
        let process =
            Process(command.spawn().unwrap_or_else(|cause| panic!("cannot start {program}: {cause}")));
        until(|| TcpStream::connect(("127.0.0.1", port)).map_err(|cause| format!("{program}: {cause}")));

        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities(serde_json::from_value(capabilities).unwrap());
        let address = format!("http://127.0.0.1:{port}");
        // WebKit's driver would wait for ever on a browser that died as it started.
        let session = async { timeout(Duration::from_secs(90), builder.connect(&address)).await };
        let client = runtime.block_on(session).expect("the browser did not start").expect("no browser");
        _ = runtime.block_on(client.set_window_size(1280, 900));
        Self { client, runtime, browser, _process: process }
    }

    /// Loads the page again, through its service worker, and waits for it.
    pub async fn reload(&self) -> Result<(), CmdError> {
        match self.browser {
            // Its refresh is a hard one, which goes past the service worker.
            Browser::Firefox => self.client.goto(self.client.current_url().await?.as_str()).await,
            _ => self.client.refresh().await,
        }
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        _ = self.runtime.block_on(self.client.clone().close());
    }
}

fn chromium(downloads: &Path) -> Value {
    let mut args = vec![
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--disable-dev-shm-usage",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        // Loopback under a name that is no secure context, as on a home network.
        "--host-resolver-rules=MAP home.test 127.0.0.1",
    ];
    // Chromium will not start as root with its sandbox on.
    if Command::new("id").arg("-u").output().is_ok_and(|user| user.stdout == b"0\n") {
        args.push("--no-sandbox");
    }
    json!({ "goog:chromeOptions": { "args": args, "prefs": { "download.default_directory": downloads } } })
}

fn firefox() -> Value {
    json!({ "moz:firefoxOptions": { "args": ["-headless"] } })
}
