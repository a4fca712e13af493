use std::{
    fs,
    net::{TcpListener, TcpStream},
    process::{Child, Command, Stdio},
};

use tempfile::TempDir;

use crate::{project, until};

/// A broker of the test's own, on loopback. It ends when dropped.
pub struct TestBroker {
    pub(super) port: u16,
    command: Command,
    process: Option<Child>,
    _folder: TempDir,
}

impl TestBroker {
    /// The one that `scripts/serve` starts.
    pub fn embedded() -> Self {
        let program = project("target/debug/relay");
        assert!(program.exists(), "no relay: run scripts/test, or scripts/lib/relay --build");
        Self::new(|port, _| {
            let mut command = Command::new(program);
            command.arg(format!("127.0.0.1:{port}"));
            command
        })
    }

    /// With the shipped configuration, on other ports and in a folder of its own.
    pub fn mosquitto() -> Self {
        Self::new(|port, folder| {
            let (shipped, path) =
                (fs::read_to_string(project("deploy/mosquitto.conf")), folder.path().join("conf"));
            let moved = shipped
                .unwrap()
                .replace("listener 9001", &format!("listener {port}"))
                .replace("/var/lib/bee-mosquitto", &folder.path().to_string_lossy());
            fs::write(&path, moved.replace("listener 9002", &format!("listener {}", free_port()))).unwrap();
            let mut command = Command::new("mosquitto");
            command.arg("-c").arg(path).current_dir(project(""));
            command
        })
    }

    fn new(command: impl FnOnce(u16, &TempDir) -> Command) -> Self {
        let (port, folder) = (free_port(), TempDir::new().unwrap());
        let mut broker = Self { port, command: command(port, &folder), process: None, _folder: folder };
        broker.start();
        broker
    }

    pub fn start(&mut self) {
        let process = self.command.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        self.process =
            Some(process.unwrap_or_else(|cause| panic!("cannot start {:?}: {cause}", self.command)));
        until(|| {
            TcpStream::connect(("127.0.0.1", self.port))
                .map_err(|cause| format!("{:?}: {cause}", self.command))
        });
    }

    /// Kills it, with all that it has retained.
    pub fn stop(&mut self) {
        if let Some(mut process) = self.process.take() {
            _ = process.kill();
            _ = process.wait();
        }
    }
}

fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

impl Drop for TestBroker {
    fn drop(&mut self) {
        self.stop();
    }
}
