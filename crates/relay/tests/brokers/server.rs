//! Starting and stopping the programs under test.

use std::{
    fmt::Debug,
    fs,
    net::TcpListener,
    path::{Path, PathBuf},
    process::{Child, Command},
    sync::atomic::{AtomicU16, Ordering},
    thread::sleep,
    time::{Duration, Instant},
};

/// A running program, which ends when this is dropped.
pub struct RunningProgram {
    command: Command,
    process: Child,
}

impl RunningProgram {
    pub fn start(mut command: Command) -> Self {
        let process = command.current_dir(project()).spawn();
        Self { process: process.unwrap_or_else(|cause| panic!("{command:?}: {cause}")), command }
    }

    pub fn stop(&mut self, signal: &str) {
        let kill = format!("kill -s {signal} {}", self.process.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self.process.wait().unwrap();
    }

    pub fn start_again(&mut self) {
        self.process = self.command.spawn().unwrap();
    }
}

impl Drop for RunningProgram {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

/// An empty folder for the broker at that port. It stays afterwards, for a look at what went wrong.
pub fn folder(port: u16) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("broker-{port}"));
    _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

fn project() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// A file of `deploy/`, with some of its text replaced.
pub fn shipped(name: &str, changes: &[(&str, &str)]) -> String {
    let text = fs::read_to_string(project().join("deploy").join(name)).unwrap();
    changes.iter().fold(text, |text, (old, new)| {
        assert!(text.contains(old), "{name} has no `{old}`");
        text.replace(old, new)
    })
}

/// The number that follows `key` at the start of a line of a file in `deploy/`.
pub fn setting(name: &str, key: &str) -> u64 {
    let value = shipped(name, &[]).lines().find_map(|line| line.strip_prefix(key)?.trim().parse().ok());
    value.unwrap_or_else(|| panic!("{name} has no {key}"))
}

/// Runs a script of `deploy/`, and fails with what it said.
pub fn run_script(name: &str, arguments: &[&str], settings: &[(&str, &str)]) -> Result<(), String> {
    let mut script = Command::new(project().join("deploy").join(name));
    let output = script.args(arguments).envs(settings.iter().copied()).output().unwrap();
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    Ok(())
}

/// From below the ports that the system gives to clients, so that none is taken while a broker restarts.
pub fn free_port() -> u16 {
    static NEXT: AtomicU16 = AtomicU16::new(21_000);
    let is_free = |port: &u16| TcpListener::bind(("127.0.0.1", *port)).is_ok();
    std::iter::repeat_with(|| NEXT.fetch_add(1, Ordering::Relaxed)).find(is_free).unwrap()
}

#[track_caller]
pub fn until<T, E: Debug>(mut attempt: impl FnMut() -> Result<T, E>) -> T {
    let deadline = Instant::now() + Duration::from_secs(90);
    loop {
        match attempt() {
            Ok(value) => return value,
            Err(cause) => assert!(Instant::now() < deadline, "gave up: {cause:?}"),
        }
        sleep(Duration::from_millis(50));
    }
}
