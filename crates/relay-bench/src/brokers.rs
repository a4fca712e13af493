//! Starts each broker on loopback, from the configuration that the project ships.

use std::{
    fs,
    net::{TcpListener, TcpStream},
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use tempfile::TempDir;

use crate::BenchResult;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// One broker, or the nodes of a cluster. They end when it is dropped.
pub struct RunningBroker {
    nodes: Vec<Child>,
    pub ports: Vec<u16>,
    folder: TempDir,
}

impl RunningBroker {
    pub fn start(name: &str) -> BenchResult<Self> {
        let mut broker = Self { nodes: Vec::new(), ports: Vec::new(), folder: TempDir::new()? };
        match name {
            "rumqttd" => {
                let [port] = free_ports()?;
                broker.spawn(Command::new(format!("{ROOT}/target/debug/relay")).arg(local(port)), port)?;
            }
            "mosquitto" => {
                let [port, spare] = free_ports()?;
                let path = broker.folder.path().join("mosquitto.conf");
                let shipped = fs::read_to_string(format!("{ROOT}/deploy/mosquitto.conf"))?;
                let moved = shipped
                    .replace("listener 9001", &format!("listener {port}"))
                    .replace("/var/lib/bee-mosquitto", &broker.folder.path().to_string_lossy());
                fs::write(&path, moved.replace("listener 9002", &format!("listener {spare}")))?;
                broker.spawn(Command::new("mosquitto").arg("-c").arg(path), port)?;
            }
            "nats" | "failover" => broker.spawn_cluster()?,
            _ => return Err(format!("{name} is none of rumqttd, mosquitto, nats and failover").into()),
        }
        let deadline = Instant::now() + Duration::from_secs(20);
        while broker.ports.iter().any(|&port| TcpStream::connect(local(port)).is_err()) {
            if Instant::now() > deadline {
                return Err(format!("{name} did not start").into());
            }
            sleep(Duration::from_millis(50));
        }
        Ok(broker)
    }

    fn spawn_cluster(&mut self) -> BenchResult<()> {
        let ports: [u16; 12] = free_ports()?;
        let routes: Vec<_> = ports.chunks(4).map(|node| format!("\"nats://{}\"", local(node[3]))).collect();
        for (index, node) in ports.chunks(4).enumerate() {
            let names = ["WEBSOCKET_ADDRESS", "CLIENT_ADDRESS", "MQTT_ADDRESS", "CLUSTER_ADDRESS"];
            let mut command = Command::new("nats-server");
            command.args(["-c", "deploy/nats.conf"]).env("NODE", format!("node{index}"));
            command.env("STORE", format!("{:?}", self.folder.path().join(index.to_string())));
            command.env("ROUTES", format!("[{}]", routes.join(", ")));
            command.envs(names.into_iter().zip(node.iter().map(|&port| format!("\"{}\"", local(port)))));
            self.spawn(&mut command, node[0])?;
        }
        Ok(())
    }

    fn spawn(&mut self, command: &mut Command, port: u16) -> BenchResult<()> {
        let child = command.current_dir(ROOT).stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        self.nodes.push(child.map_err(|error| format!("cannot run {:?}: {error}", command.get_program()))?);
        self.ports.push(port);
        Ok(())
    }

    pub fn kill_a_node(&mut self) -> BenchResult<()> {
        Ok(self.nodes[0].kill()?)
    }

    /// The seconds of processor time that all nodes have used, and the megabytes that they hold. Linux only.
    pub fn usage(&self) -> (f64, f64) {
        let mut seconds = 0.0;
        let mut megabytes = 0.0;
        for (node_seconds, node_megabytes) in self.nodes.iter().filter_map(usage_of) {
            seconds += node_seconds;
            megabytes += node_megabytes;
        }
        (seconds, megabytes)
    }
}

fn usage_of(node: &Child) -> Option<(f64, f64)> {
    let stat = fs::read_to_string(format!("/proc/{}/stat", node.id())).ok()?;
    let field = |number: usize| stat.split(' ').nth(number - 1)?.parse::<f64>().ok();
    // User and system time are in hundredths of a second, and resident memory is in pages.
    let ticks = field(14)? + field(15)?;
    let pages = field(24)?;
    Some((ticks / 100.0, pages * 4096.0 / 1e6))
}

impl Drop for RunningBroker {
    fn drop(&mut self) {
        for node in &mut self.nodes {
            let _ = node.kill().and_then(|()| node.wait());
        }
    }
}

pub fn local(port: u16) -> String {
    format!("127.0.0.1:{port}")
}

fn free_ports<const N: usize>() -> BenchResult<[u16; N]> {
    let listeners = [(); N].map(|()| TcpListener::bind(local(0)));
    let mut ports = [0; N];
    for (port, listener) in ports.iter_mut().zip(listeners) {
        *port = listener?.local_addr()?.port();
    }
    Ok(ports)
}
