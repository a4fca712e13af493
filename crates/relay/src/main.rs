//! `relay ADDRESS:PORT` runs rumqttd there, over WebSocket, at any path.

use std::{
    collections::HashMap,
    env,
    error::Error,
    net::{SocketAddr, TcpListener},
    process::ExitCode,
};

use rumqttd::{Broker, Config, ConnectionSettings, RouterConfig, ServerSettings};

/// The largest message, as in `deploy/`, and room for its topic, which rumqttd counts too.
const PACKET_LIMIT: usize = 16 * 1024 + 256;
const CONNECTION_LIMIT: usize = 4096;

fn config(listen: SocketAddr) -> Config {
    let connections = ConnectionSettings {
        connection_timeout_ms: 10_000,
        max_payload_size: PACKET_LIMIT,
        max_inflight_count: 100,
        auth: None,
        external_auth: None,
        dynamic_filters: false,
    };
    let server =
        ServerSettings { name: "relay".into(), listen, tls: None, next_connection_delay_ms: 0, connections };
    let router = RouterConfig {
        max_connections: CONNECTION_LIMIT,
        max_outgoing_packet_count: 200,
        // rumqttd keeps a log for each subscription, and the game needs none of it.
        max_segment_size: PACKET_LIMIT,
        max_segment_count: 2,
        ..RouterConfig::default()
    };
    Config { router, ws: Some(HashMap::from([(server.name.clone(), server)])), ..Config::default() }
}

fn run() -> Result<(), Box<dyn Error>> {
    let address = env::args().nth(1).and_then(|text| text.parse().ok());
    let address: SocketAddr = address.ok_or("give an address and a port, such as 127.0.0.1:8081")?;
    // rumqttd only logs a failure to listen.
    drop(TcpListener::bind(address).map_err(|error| format!("cannot listen on {address}: {error}"))?);
    Broker::new(config(address)).start()?;
    Err("the broker ended".into())
}

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    eprintln!("The relay stopped: {error}");
    ExitCode::FAILURE
}
