//! `relay-bench [rumqttd|mosquitto|nats|failover] [matches]`: whole tournaments,
//! all at once, on a broker that it starts itself. See `docs/remote.md`.

mod brokers;
mod player;

use std::{
    env,
    error::Error,
    rc::Rc,
    time::{Duration, Instant},
};

use tokio::{task::LocalSet, time::sleep};

use crate::{
    brokers::RunningBroker,
    player::{Measurements, SimulatedPlayer},
};

type BenchResult<T> = Result<T, Box<dyn Error>>;

/// The embedded relay takes little more than twice this many connections.
const MATCH_LIMIT: usize = 2000;
/// Every match is still under way this long after play begins.
const FULL_LOAD: Duration = Duration::from_secs(8);

async fn until(what: &str, players: usize, count: impl Fn() -> usize) -> BenchResult<()> {
    let deadline = Instant::now() + Duration::from_secs(180);
    while count() < players {
        if Instant::now() > deadline {
            return Err(format!("only {} of {players} players {what}", count()).into());
        }
        sleep(Duration::from_millis(100)).await;
    }
    Ok(())
}

async fn measure(name: &str, matches: usize) -> BenchResult<()> {
    let mut broker = RunningBroker::start(name)?;
    let measurements = Rc::new(Measurements::default());
    for _ in 0..matches {
        for player in SimulatedPlayer::pair(&measurements)? {
            tokio::task::spawn_local(player.run(broker.ports.clone()));
            // Players arrive one by one, which also spreads their moves over the second.
            sleep(Duration::from_millis(fastrand::u64(1..8))).await;
        }
    }
    until("met", 2 * matches, || measurements.met.get()).await?;

    measurements.may_play.set(true);
    measurements.disconnections.set(0);
    let start = Instant::now();
    let (idle_seconds, _) = broker.usage();
    let idle_bytes = measurements.bytes_sent.get();
    sleep(FULL_LOAD).await;
    let (busy_seconds, megabytes) = broker.usage();
    let seconds = start.elapsed().as_secs_f64();
    let cores = (busy_seconds - idle_seconds) / seconds;
    let rate = measurements.moves.get() as f64 / seconds;
    let kilobytes = (measurements.bytes_sent.get() - idle_bytes) as f64 / seconds / 1e3;
    if name == "failover" {
        broker.kill_a_node()?;
    }
    until("finished", 2 * matches, || measurements.finished.get()).await?;

    let mut delays = measurements.delays.take();
    delays.sort_unstable();
    let at = |percent: usize| delays[(delays.len() - 1) * percent / 100].as_secs_f64() * 1e3;
    let moves = measurements.moves.get();
    let cut = measurements.disconnections.get();
    let lost = moves - delays.len();
    println!("{name}: {matches} matches finished; {moves} moves, {lost} lost; {cut} connections cut");
    println!("  delay: median {:.1} ms, 99th percentile {:.1} ms, longest {:.0} ms", at(50), at(99), at(100));
    println!(
        "  at full load: {rate:.0} moves/s, {kilobytes:.0} kB/s in, {cores:.2} cores, {megabytes:.0} MB"
    );
    if lost > 0 { Err("moves were lost".into()) } else { Ok(()) }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> BenchResult<()> {
    let chosen = env::args().nth(1);
    let matches = env::args().nth(2);
    let matches = match matches.as_deref().unwrap_or("1000").parse() {
        Ok(matches @ 1..=MATCH_LIMIT) => matches,
        _ => return Err(format!("the number of matches must be from 1 to {MATCH_LIMIT}").into()),
    };
    let names = chosen.as_deref().map_or(vec!["rumqttd", "mosquitto", "nats", "failover"], |name| vec![name]);
    for name in names {
        LocalSet::new().run_until(measure(name, matches)).await?;
    }
    Ok(())
}
