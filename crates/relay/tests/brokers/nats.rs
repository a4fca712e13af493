use std::{fs, process::Command, thread::sleep, time::Duration};

use crate::{
    MESSAGE_LIMIT,
    client::BlockingClient,
    leave_move,
    server::{RunningProgram, folder, free_port, run_script, setting, shipped, until},
    sizes, topic, waiting_moves,
};

/// Three nodes, each with a store of 1 MB.
struct Cluster {
    nodes: Vec<RunningProgram>,
    /// The first node's, for WebSockets and for `nats-limits`.
    port: u16,
    client_port: u16,
}

impl Cluster {
    fn start() -> Self {
        let ports = [(); 3].map(|()| [(); 4].map(|()| free_port()));
        let folder = folder(ports[0][0]);
        let config = folder.join("conf");
        fs::write(&config, shipped("nats.conf", &[("max_file_store: 1GB", "max_file_store: 1MB")])).unwrap();
        let routes = ports.map(|[.., cluster]| format!("nats://127.0.0.1:{cluster}"));
        let start = |(index, ports): (usize, &[u16; 4])| {
            let names = ["WEBSOCKET_ADDRESS", "CLIENT_ADDRESS", "MQTT_ADDRESS", "CLUSTER_ADDRESS"];
            let mut command = Command::new("nats-server");
            command.arg("-c").arg(&config).arg("--log").arg(folder.join(format!("{index}.log")));
            command.env("NODE", format!("node{index}")).env("ROUTES", format!("{routes:?}"));
            command.env("STORE", format!("{:?}", folder.join(index.to_string())));
            command.envs(names.into_iter().zip(ports.map(|port| format!("\"127.0.0.1:{port}\""))));
            RunningProgram::start(command)
        };
        let nodes = ports.iter().enumerate().map(start).collect();
        Self { nodes, port: ports[0][0], client_port: ports[0][1] }
    }

    /// Repeats until it succeeds, as its unit file does.
    fn limit(&self, max_age_seconds: &str) {
        let settings = [("MAX_BYTES", "200000"), ("MAX_AGE_SECONDS", max_age_seconds)];
        until(|| run_script("nats-limits", &[&self.client_port.to_string()], &settings));
    }

    fn restart(&mut self) {
        self.nodes.iter_mut().for_each(|node| node.stop("INT"));
        self.nodes.iter_mut().for_each(RunningProgram::start_again);
    }
}

#[test]
fn a_flood_pushes_out_the_oldest_moves_and_shuts_nobody_out_even_after_a_restart() {
    let mut cluster = Cluster::start();
    cluster.limit("3600");
    // Twice what the store holds.
    BlockingClient::join(cluster.port).flood(1..=500, 4000);
    leave_move(cluster.port, 0, b"newest");
    assert_eq!(waiting_moves(cluster.port, 0), [b"newest"]);

    cluster.restart();
    until(|| if waiting_moves(cluster.port, 0) == [b"newest"] { Ok(()) } else { Err("the move is lost") });
    assert!(waiting_moves(cluster.port, 1).is_empty());
}

#[test]
fn a_cluster_in_use_can_be_limited_and_forgets_an_expired_move_on_restarting() {
    let mut cluster = Cluster::start();
    leave_move(cluster.port, 0, b"old move");
    assert_eq!(waiting_moves(cluster.port, 0), [b"old move"]);
    cluster.limit("1");
    sleep(Duration::from_secs(1));
    cluster.restart();
    assert!(waiting_moves(cluster.port, 0).is_empty());
}

#[test]
fn it_retains_nothing_over_the_size_limit_and_no_player_can_lift_that() {
    let cluster = Cluster::start();
    cluster.limit("3600");
    leave_move(cluster.port, 0, &[7; MESSAGE_LIMIT]);
    // The limit allows for base64, which not every version of NATS uses.
    leave_move(cluster.port, 0, &[8; 22 * 1024]);
    assert_eq!(sizes(waiting_moves(cluster.port, 0)), [MESSAGE_LIMIT]);
    let refusal = BlockingClient::dial(cluster.port, Some("limits")).err().unwrap().to_string();
    assert!(refusal.contains("NotAuthorized"), "{refusal}");
}

#[test]
fn one_connection_can_follow_a_hundred_games() {
    let cluster = Cluster::start();
    let mut player = BlockingClient::join(cluster.port);
    (1..=100).for_each(|game| player.subscribe(&topic(game, "+")));
    leave_move(cluster.port, 100, b"move");
    assert_eq!(player.heard_so_far(&topic(100, "live")), [b"move"]);
}

#[test]
fn the_unit_file_allows_an_open_file_for_each_connection() {
    let files = setting("systemd/bee-nats.service", "LimitNOFILE=");
    assert!(files > setting("nats.conf", "max_connections:") + 1000);
}
