//! Starting a browser and its WebDriver server, and handing it on from test to test.

use std::{
    env, fs,
    net::{TcpListener, TcpStream},
    os::unix::process::CommandExt,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::{Arc, Mutex},
    thread::{self, ThreadId},
    time::Duration,
};

use fantoccini::{Client, ClientBuilder, error::CmdError};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tokio::{runtime::Runtime, time::timeout};

use crate::until;

/// Runs a driver until its input closes, as it does however the tests end. Then it stops its own process
/// group, which holds the driver and the browser, and removes their files.
const KEEPER: &str = r#""$@" & trap '' TERM; read -r _; kill 0; sleep 2; rm -rf "$TMPDIR""#;

const PROFILE: &str = "profile";

const PATIENCE: Duration = Duration::from_secs(90);

/// Browsers that tests have finished with, and the thread of the test that had each last.
static SPARE: Mutex<Vec<(Arc<WebDriver>, ThreadId)>> = Mutex::new(Vec::new());

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BrowserKind {
    Chromium,
    /// Chromium without its windows and toolbars, which costs about a third less. Where that is not
    /// installed, it is the whole browser.
    ChromiumShell,
    Firefox,
    /// Needs a display, which `scripts/test` provides only when WebKit is the chosen browser.
    WebKit,
}

impl BrowserKind {
    /// The one that `BROWSERS` names.
    pub fn chosen() -> Self {
        match env::var("BROWSERS").as_deref() {
            Ok("chromium") | Err(_) => Self::ChromiumShell,
            Ok("firefox") => Self::Firefox,
            Ok("webkit") => Self::WebKit,
            Ok(other) => panic!("BROWSERS is {other}: choose chromium, firefox or webkit"),
        }
    }
}

pub struct WebDriver {
    pub client: Client,
    runtime: Runtime,
    /// For files that go to the page, and in Chromium for those that come from it.
    pub folder: PathBuf,
    pub browser: BrowserKind,
    keeper: Child,
}

impl WebDriver {
    /// A browser that this test has not used. Earlier tests' servers were other origins, so nothing
    /// that they stored can be seen.
    pub fn take(browser: BrowserKind) -> Arc<Self> {
        let suits = |(driver, user): &mut (Arc<Self>, _)| {
            driver.browser == browser && *user != thread::current().id()
        };
        let spare = SPARE.lock().unwrap().extract_if(.., suits).next();
        spare.map_or_else(
            || Arc::new(Self::start(browser, tempfile::tempdir().unwrap().keep())),
            |(driver, _)| driver,
        )
    }

    /// Keeps the browser for another test, since starting one costs more than most tests do.
    pub fn hand_on(self: &Arc<Self>, is_altered: bool, blank_page: &str) {
        let cleared = async {
            self.client.release_actions().await?;
            if is_altered { self.replace_tabs().await } else { self.client.goto(blank_page).await }
        };
        if self.wait(cleared).is_ok() {
            fs::remove_dir_all(&self.folder).unwrap();
            fs::create_dir(&self.folder).unwrap();
            SPARE.lock().unwrap().push((self.clone(), thread::current().id()));
        }
    }

    /// Kills Chromium with no warning, and starts another on the same profile.
    pub fn kill_and_restart(&self) -> Arc<Self> {
        let group = format!("-{}", self.keeper.id());
        assert!(
            Command::new("sh").args(["-c", r#"kill -s KILL -- "$0""#, &group]).status().unwrap().success()
        );
        Arc::new(Self::start(self.browser, self.folder.parent().unwrap().into()))
    }

    /// The folder in which Chromium keeps what sites store.
    pub fn profile(&self) -> PathBuf {
        self.folder.with_file_name(PROFILE)
    }

    fn start(browser: BrowserKind, scratch: PathBuf) -> Self {
        // One at a time, or two drivers could be given the same free port.
        static STARTING: Mutex<()> = Mutex::new(());
        let _turn = STARTING.lock();
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let folder = scratch.join("files");
        fs::create_dir_all(&folder).unwrap();
        let (program, capabilities): (&[&str], _) = match browser {
            BrowserKind::Chromium | BrowserKind::ChromiumShell => {
                (&["chromedriver"], chromium(browser, &folder))
            }
            BrowserKind::Firefox => (&["geckodriver", "--websocket-port=0"], firefox()),
            BrowserKind::WebKit => (&["WebKitWebDriver"], json!({})),
        };
        let mut command = Command::new("sh");
        command.args(["-c", KEEPER, "keeper"]).args(program).arg(format!("--port={port}"));
        command.env("TMPDIR", scratch).process_group(0);
        let keeper = command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        let unheard = |cause| format!("{} does not answer; is it on PATH? {cause}", program[0]);
        until(|| TcpStream::connect(("127.0.0.1", port)).map_err(unheard));

        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities(serde_json::from_value(capabilities).unwrap());
        let address = format!("http://127.0.0.1:{port}");
        // WebKit's driver would wait for ever on a browser that died as it started.
        let session = async { timeout(PATIENCE, builder.connect(&address)).await };
        let client = runtime.block_on(session).expect("the browser did not start").expect("no browser");
        _ = runtime.block_on(client.set_window_size(1280, 900));
        Self { client, runtime, folder, browser, keeper: keeper.unwrap() }
    }

    /// A driver may never answer, which must fail its test and not hold up all the rest.
    #[track_caller]
    pub fn wait<T>(&self, call: impl Future<Output = T>) -> T {
        self.try_wait(call).expect("the browser stopped answering")
    }

    pub fn try_wait<T>(&self, call: impl Future<Output = T>) -> Option<T> {
        self.runtime.block_on(async { timeout(PATIENCE, call).await.ok() })
    }

    /// Leaves one blank tab. In Chromium it is a new one, which costs a new process.
    pub async fn replace_tabs(&self) -> Result<(), CmdError> {
        let client = &self.client;
        let is_chromium = matches!(self.browser, BrowserKind::Chromium | BrowserKind::ChromiumShell);
        // What Chromium was told to emulate lasts as long as the tab.
        let kept = if is_chromium { client.new_window(true).await?.handle } else { client.window().await? };
        for window in client.windows().await?.into_iter().filter(|window| *window != kept) {
            client.switch_to_window(window).await?;
            client.close_window().await?;
        }
        client.switch_to_window(kept).await?;
        if !is_chromium {
            client.goto("about:blank").await?;
            // The window that is kept may be a second one, which has a size of its own.
            _ = client.set_window_size(1280, 900).await;
        }
        Ok(())
    }

    /// Loads the page again, through its service worker, and waits for it.
    pub async fn reload(&self) -> Result<(), CmdError> {
        match self.browser {
            // Its refresh is a hard one, which goes past the service worker.
            BrowserKind::Firefox => {
                let address = self.client.current_url().await?;
                if address.fragment().is_none() {
                    return self.client.goto(address.as_str()).await;
                }
                // Going to an address with a fragment loads nothing.
                self.client.execute("setTimeout(() => location.reload())", Vec::new()).await.map(drop)
            }
            _ => self.client.refresh().await,
        }
    }
}

fn chromium(browser: BrowserKind, downloads: &Path) -> Value {
    let profile = format!("--user-data-dir={}", downloads.with_file_name(PROFILE).display());
    let mut args = vec![
        "--headless",
        "--window-size=1280,900",
        "--disable-gpu",
        "--disable-quic",
        "--disable-dev-shm-usage",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        // It drops changes to the history past 200 in ten seconds, which only a test is quick enough to make.
        "--disable-ipc-flooding-protection",
        // Or it draws its own toolbar in one more renderer, which is half the cost of starting, and
        // prepares renderers that no test uses.
        "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI,RenderDocument,SpareRendererForSitePerProcess",
        // Loopback under a name that is no secure context, as on a home network.
        "--host-resolver-rules=MAP home.test 127.0.0.1",
    ];
    // Chromium will not start as root with its sandbox on.
    if Command::new("id").arg("-u").output().is_ok_and(|user| user.stdout == b"0\n") {
        args.push("--no-sandbox");
    }
    if browser == BrowserKind::Chromium {
        args.push(&profile);
    }
    let mut options = json!({ "args": args });
    match headless_shell() {
        Some(shell) if browser == BrowserKind::ChromiumShell => options["binary"] = json!(shell),
        _ => options["prefs"] = json!({ "download.default_directory": downloads }),
    }
    json!({ "goog:chromeOptions": options })
}

fn headless_shell() -> Option<PathBuf> {
    let folders = env::var_os("PATH")?;
    env::split_paths(&folders).map(|folder| folder.join("chromium-headless-shell")).find(|path| path.exists())
}

fn firefox() -> Value {
    json!({ "moz:firefoxOptions": { "args": ["-headless"] } })
}
