use std::{
    fs,
    path::PathBuf,
    process::{self, Command},
    thread,
};

use rumqttd::protocol::{Packet, QoS, SubscribeReasonCode};

use crate::{
    check_the_size_limit,
    client::BlockingClient,
    leave_move,
    server::{RunningProgram, folder, free_port, run_script, setting, shipped, until},
    topic, waiting_moves,
};

struct Mosquitto {
    server: RunningProgram,
    port: u16,
    sweep_port: u16,
    folder: PathBuf,
}

impl Mosquitto {
    fn start() -> Self {
        let (port, sweep_port) = (free_port(), free_port());
        let folder = folder(port);
        let changes = [
            ("listener 9001", &*format!("listener {port}")),
            ("listener 9002", &format!("listener {sweep_port}")),
            ("/var/lib/bee-mosquitto", folder.to_str().unwrap()),
            ("autosave_interval 60", "autosave_interval 1"),
        ];
        // Root must stay root to write to the folder, and a sweep ends at the next `sys_interval`.
        let config = shipped("mosquitto.conf", &changes) + "user root\nsys_interval 1\nlog_type error\n";
        fs::write(folder.join("conf"), config).unwrap();

        let mut command = Command::new("prlimit");
        command.arg(format!("--nofile={}:", open_files())).args(["mosquitto", "-c"]).arg(folder.join("conf"));
        Self { server: RunningProgram::start(command), port, sweep_port, folder }
    }

    fn sweep(&self, limit: (&str, &str)) {
        let (port, seen) = (self.sweep_port.to_string(), self.folder.join("seen"));
        run_script("mosquitto-sweep", &[&port, seen.to_str().unwrap()], &[limit]).unwrap();
    }

    /// Backdates all that the sweep has seen.
    fn let_a_day_pass(&self) {
        let backdated = |line: &str| {
            let (date, rest) = line.split_once(' ').unwrap();
            format!("{} {rest}\n", date.parse::<u64>().unwrap() - 24 * 3600)
        };
        let seen = fs::read_to_string(self.folder.join("seen")).unwrap();
        fs::write(self.folder.join("seen"), String::from_iter(seen.lines().map(backdated))).unwrap();
    }

    fn restart(&mut self, signal: &str) {
        self.server.stop(signal);
        self.server.start_again();
    }
}

fn open_files() -> u64 {
    setting("systemd/bee-mosquitto.service", "LimitNOFILE=")
}

#[test]
fn it_keeps_to_the_size_limit() {
    let broker = Mosquitto::start();
    check_the_size_limit(broker.port);
}

/// Mosquitto queues messages for a session that is offline only above QoS 0.
#[test]
fn the_public_port_grants_no_more_than_qos_0() {
    let broker = Mosquitto::start();
    let answer = BlockingClient::join(broker.port).subscribe_at(QoS::ExactlyOnce, "bee-and-sunflower/#");
    let Packet::SubAck(granted, _) = answer else { panic!("{answer:?}") };
    assert_eq!(granted.return_codes, [SubscribeReasonCode::Success(QoS::AtMostOnce)]);
}

#[test]
fn a_waiting_move_outlasts_a_restart_and_once_saved_a_crash() {
    let mut broker = Mosquitto::start();
    leave_move(broker.port, 0, b"first");
    broker.restart("TERM");
    assert_eq!(waiting_moves(broker.port, 0), [b"first"]);

    leave_move(broker.port, 0, b"second");
    let saved = || fs::read(broker.folder.join("mosquitto.db")).unwrap();
    until(
        || if saved().windows(6).any(|bytes| bytes == b"second") { Ok(()) } else { Err("it is not saved") },
    );
    broker.restart("KILL");
    assert_eq!(waiting_moves(broker.port, 0), [b"second"]);
}

#[test]
fn the_sweep_erases_a_move_that_is_too_old_and_none_that_came_since() {
    let broker = Mosquitto::start();
    let mut player = BlockingClient::join(broker.port);
    for game in [0, 1] {
        player.retain(&topic(game, "0"), b"old move");
    }
    // Anyone can choose a topic, so one must reach the clean-up as it is.
    player.retain("bee-and-sunflower/ it's  \"odd\" \\ /0", b"x");
    broker.sweep(("MAX_AGE_SECONDS", "3600"));
    assert_eq!(waiting_moves(broker.port, 0), [b"old move"]);

    player.retain(&topic(1, "0"), b"new move");
    broker.let_a_day_pass();
    broker.sweep(("MAX_AGE_SECONDS", "3600"));
    player.subscribe("bee-and-sunflower/#");
    assert_eq!(player.heard_so_far(&topic(0, "live")), [b"new move"]);
}

#[test]
fn the_sweep_cuts_a_full_store_down_and_keeps_the_newest() {
    const STORE: usize = 1_000_000;
    let broker = Mosquitto::start();
    let mut player = BlockingClient::join(broker.port);
    // More than a socket holds, so that Mosquitto must queue them for the sweep.
    player.flood(1..=500, 16_000);
    broker.sweep(("MAX_BYTES", "100000000"));
    broker.let_a_day_pass();
    player.retain(&topic(0, "0"), b"newest");
    broker.sweep(("MAX_BYTES", &STORE.to_string()));

    player.subscribe("bee-and-sunflower/#");
    let kept = player.heard_so_far(&topic(0, "live")).concat().len();
    assert!((STORE / 2..=STORE).contains(&kept), "{kept} bytes are left");
    assert_eq!(waiting_moves(broker.port, 0), [b"newest"]);
}

#[test]
fn the_unit_file_allows_more_players_than_the_usual_1024_open_files() {
    assert!(open_files() > setting("mosquitto.conf", "max_connections") + 100);
    let own_limit =
        Command::new("prlimit").args(["--nofile=2048:", "--pid", &process::id().to_string()]).status();
    assert!(own_limit.unwrap().success());

    let broker = Mosquitto::start();
    // In groups side by side, since an idle Mosquitto is slow to accept each WebSocket.
    let port = broker.port;
    let groups = [22; 50]
        .map(|size| thread::spawn(move || Vec::from_iter((0..size).map(|_| BlockingClient::join(port)))));
    let mut players = Vec::from_iter(groups.into_iter().flat_map(|group| group.join().unwrap()));
    assert_eq!(players.len(), 1100);
    assert!(players[0].ping().is_ok());
}
