//! A player who moves at random, through the game's own protocol and client.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    rc::Rc,
    time::{Duration, Instant, UNIX_EPOCH},
};

use connection::{Client, Output, Parcel, Report, Route};
use futures_util::{SinkExt, StreamExt};
use model::{
    id::Id,
    remote::{Attention, Input, Peer, PeerInfo, Presence, RemoteGame, seats},
    tournament::{Phase, Tournament},
};
use rules::{Rules, Seat};
use tokio::{net::TcpStream, time};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{Message, client::IntoClientRequest, protocol::WebSocketConfig},
};

use crate::{BenchResult, brokers::local};

type BrokerSocket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// What all players note down.
#[derive(Default)]
pub struct Measurements {
    pub may_play: Cell<bool>,
    pub met: Cell<usize>,
    pub finished: Cell<usize>,
    pub moves: Cell<usize>,
    pub bytes_sent: Cell<usize>,
    pub disconnections: Cell<usize>,
    pub delays: RefCell<Vec<Duration>>,
}

fn add(count: &Cell<usize>, more: usize) {
    count.set(count.get() + more);
}

fn now() -> u64 {
    UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64)
}

pub struct SimulatedPlayer {
    seat: Seat,
    game: RemoteGame,
    peer: Peer,
    topic: String,
    client: Client,
    socket: Option<BrokerSocket>,
    /// Who made each move of the match, and when. The two players share it.
    stopwatch: Rc<RefCell<Vec<(Seat, Instant)>>>,
    moves_seen: usize,
    measurements: Rc<Measurements>,
}

impl SimulatedPlayer {
    pub fn pair(measurements: &Rc<Measurements>) -> BenchResult<[Self; 2]> {
        let seed = || std::array::from_fn(|_| fastrand::u8(..));
        let profile = |name: &str| PeerInfo { person: Id(fastrand::u64(..)), name: name.into() };
        let host = seats::invite(Rules::Classic, 3, Seat::Bee, profile("Host"), seed());
        let mut guest = seats::watch(host.invitation().clone(), seed());
        seats::sit(&mut guest, profile("Guest"))?;
        let stopwatch = Rc::default();
        Ok([(Seat::Bee, host), (Seat::Sunflower, guest)].map(|(seat, game)| {
            let peer = Peer::new(game.invitation(), seed());
            let client = Client::default();
            let topic = peer.cipher().topic();
            let stopwatch = Rc::clone(&stopwatch);
            let measurements = measurements.clone();
            Self { seat, game, peer, topic, client, socket: None, stopwatch, moves_seen: 0, measurements }
        }))
    }

    /// Plays one tournament, taking up to a second a move, and then stays connected.
    pub async fn run(mut self, ports: Vec<u16>) {
        let mut ticks = time::interval(Duration::from_secs(1));
        ticks.set_missed_tick_behavior(time::MissedTickBehavior::Skip);
        let mut has_met = false;
        let mut has_finished = false;
        let route =
            Route { topics: vec![self.topic.clone()], present: Some(self.topic.clone()), ..Route::default() };
        let dialling = self.client.connect(route, now());
        self.carry_out(dialling.into(), &ports).await;
        loop {
            let frame = async {
                let Some(socket) = &mut self.socket else { return std::future::pending().await };
                socket.next().await
            };
            let outputs = tokio::select! {
                frame = frame => match frame {
                    Some(Ok(Message::Binary(bytes))) => self.client.received(&bytes, now()),
                    Some(Ok(_)) => Vec::new(),
                    _ => self.client.closed(now()),
                },
                _ = ticks.tick() => {
                    self.play();
                    [self.client.tick(now()), self.step(Input::Look)].concat()
                }
            };
            self.carry_out(outputs.into(), &ports).await;

            if !has_met && self.peer.status(&self.game).presence == Presence::Live {
                has_met = true;
                add(&self.measurements.met, 1);
            }
            if !has_finished && self.tournament().is_won() {
                has_finished = true;
                add(&self.measurements.finished, 1);
            }
        }
    }

    fn tournament(&self) -> Tournament {
        self.game.tournament().expect("a log that was accepted")
    }

    fn play(&mut self) {
        let tournament = self.tournament();
        let square = fastrand::choice(Vec::from_iter(tournament.round().legal()));
        match (tournament.phase(), square) {
            (Phase::Playing(seat), Some(square)) if seat == self.seat && self.measurements.may_play.get() => {
                self.stopwatch.borrow_mut().push((seat, Instant::now()));
                add(&self.measurements.moves, 1);
                self.game.play(square).expect("a seated player's legal move");
            }
            (Phase::RoundOver(_), _) => self.game.go_on().expect("a round that is over"),
            _ => {}
        }
    }

    fn step(&mut self, input: Input) -> Vec<Output> {
        let messages = self.peer.step(&mut self.game, input, Attention::Shown, now());
        let seen = self.tournament().rounds().map(|round| round.moves().len()).sum();
        let stopwatch = self.stopwatch.borrow();
        let theirs = stopwatch[self.moves_seen..seen].iter().filter(|(seat, _)| *seat != self.seat);
        self.measurements.delays.borrow_mut().extend(theirs.map(|(_, made)| made.elapsed()));
        self.moves_seen = seen;

        let parcels = messages.into_iter().map(|message| Parcel {
            topic: self.topic.clone(),
            slot: message.slot,
            payload: message.sealed,
        });
        parcels.flat_map(|parcel| self.client.send(parcel, now())).collect()
    }

    async fn carry_out(&mut self, mut outputs: VecDeque<Output>, ports: &[u16]) {
        while let Some(output) = outputs.pop_front() {
            let more = match output {
                Output::Dial(_) => {
                    // Any node, living or dead, as a plain load balancer would choose.
                    self.socket = dial(ports[fastrand::usize(..ports.len())]).await;
                    if self.socket.is_some() { self.client.opened(now()) } else { self.client.closed(now()) }
                }
                Output::Write(frame) => {
                    let Some(socket) = &mut self.socket else { continue };
                    add(&self.measurements.bytes_sent, frame.len());
                    match socket.send(Message::binary(frame)).await {
                        Ok(()) => Vec::new(),
                        Err(_) => self.client.closed(now()),
                    }
                }
                Output::HangUp => {
                    if self.socket.take().is_some() {
                        add(&self.measurements.disconnections, 1);
                    }
                    continue;
                }
                Output::Report(Report::Online) => self.step(Input::Online),
                Output::Report(Report::Lost(_)) => self.step(Input::Offline),
                Output::Report(Report::Parted(_)) => self.step(Input::Parted),
                Output::Report(Report::Heard(Parcel { slot, payload, .. })) => {
                    self.step(Input::Heard { sealed: payload, is_kept: slot.is_some() })
                }
                Output::Report(_) => continue,
            };
            outputs.extend(more);
        }
    }
}

async fn dial(port: u16) -> Option<BrokerSocket> {
    let mut request = format!("ws://{}/mqtt", local(port)).into_client_request().ok()?;
    request.headers_mut().insert("Sec-WebSocket-Protocol", "mqtt".parse().ok()?);
    let config = WebSocketConfig::default().read_buffer_size(4096);
    let connecting = connect_async_with_config(request, Some(config), true);
    match time::timeout(Duration::from_secs(10), connecting).await {
        Ok(Ok((socket, _))) => Some(socket),
        _ => None,
    }
}
