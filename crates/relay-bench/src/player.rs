//! A player who moves at random, through the game's own session, protocol and client.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    rc::Rc,
    time::{Duration, Instant},
};

use bee_and_sunflower::{
    game::Change,
    platform::Platform,
    remote::{self, Input, Invitation, Presence, Remote},
    rules::Seat,
    save::Session,
    tournament::{Opponent, Phase},
};
use connection::{Client, Output, Parcel, Report};
use futures_util::{SinkExt, StreamExt};
use tokio::{net::TcpStream, time};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{Message, client::IntoClientRequest, protocol::WebSocketConfig},
};

use crate::{brokers::local, machine::Machine};

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// What all players note down.
#[derive(Default)]
pub struct Tally {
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

pub struct Player {
    seat: Seat,
    session: Session,
    remote: Remote,
    client: Client,
    socket: Option<Socket>,
    /// Who made each move of the match, and when. The two players share it.
    stopwatch: Rc<RefCell<Vec<(Seat, Instant)>>>,
    moves_seen: usize,
    tally: Rc<Tally>,
}

impl Player {
    pub fn pair(tally: &Rc<Tally>) -> Option<[Self; 2]> {
        let [mut host, mut guest] = [(); 2].map(|()| Session::open(Box::new(Machine), None));
        let mut plan = host.game().plan();
        plan.opponent = Opponent::Friend;
        host.apply(Change::Start(plan)).ok()?;
        remote::invite(&mut host, fastrand::u128(..));
        let invitation = Invitation::of(host.game())?;
        remote::join(&mut guest, invitation, Some("Guest".into())).ok()?;
        let stopwatch = Rc::default();
        let player = |seat, session| {
            let (remote, client) = (Remote::new(invitation), Client::new(&invitation.to_string())?);
            let (stopwatch, tally) = (Rc::clone(&stopwatch), tally.clone());
            Some(Self { seat, session, remote, client, socket: None, stopwatch, moves_seen: 0, tally })
        };
        Some([player(Seat::Bee, host)?, player(Seat::Sunflower, guest)?])
    }

    /// Plays one tournament, taking up to a second a move, and then stays connected.
    pub async fn run(mut self, ports: Vec<u16>) {
        let mut ticks = time::interval(Duration::from_secs(1));
        ticks.set_missed_tick_behavior(time::MissedTickBehavior::Skip);
        let (mut has_met, mut has_finished) = (false, false);
        loop {
            let frame = async {
                let Some(socket) = &mut self.socket else { return std::future::pending().await };
                socket.next().await
            };
            let outputs = tokio::select! {
                frame = frame => match frame {
                    Some(Ok(Message::Binary(bytes))) => self.client.received(&bytes, Machine.now()),
                    Some(Ok(_)) => Vec::new(),
                    _ => self.client.closed(Machine.now()),
                },
                _ = ticks.tick() => {
                    self.play();
                    [self.client.tick(Machine.now()), self.step(Input::Look)].concat()
                }
            };
            self.carry_out(outputs.into(), &ports).await;

            let game = self.session.game();
            if !has_met && self.remote.status(game).is_some_and(|status| status.presence == Presence::Live) {
                has_met = true;
                add(&self.tally.met, 1);
            }
            if !has_finished && game.results().len() == 1 {
                has_finished = true;
                add(&self.tally.finished, 1);
            }
        }
    }

    fn play(&mut self) {
        let game = self.session.game();
        let change = match game.tournament().phase() {
            Phase::Playing(seat) if seat == self.seat && self.tally.may_play.get() => {
                self.stopwatch.borrow_mut().push((seat, Instant::now()));
                add(&self.tally.moves, 1);
                fastrand::choice(game.tournament().round().legal().collect::<Vec<_>>()).map(Change::Play)
            }
            Phase::RoundOver(_) => Some(Change::NextRound(game.revision())),
            _ => None,
        };
        if let Some(change) = change {
            self.session.apply(change).expect("a seated player's legal move");
        }
    }

    fn step(&mut self, input: Input) -> Vec<Output> {
        let outgoing = self.remote.step(&mut self.session, input, Machine.now());
        let seen = self.session.game().tournament().rounds().map(|round| round.moves().len()).sum();
        let stopwatch = self.stopwatch.borrow();
        let theirs = stopwatch[self.moves_seen..seen].iter().filter(|(seat, _)| *seat != self.seat);
        self.tally.delays.borrow_mut().extend(theirs.map(|(_, made)| made.elapsed()));
        self.moves_seen = seen;

        let Some(outgoing) = outgoing else { return Vec::new() };
        let parcel = Parcel { bytes: outgoing.bytes, slot: outgoing.keep_for.map(|seat| seat as u8) };
        self.client.send(&parcel, Machine.now())
    }

    async fn carry_out(&mut self, mut outputs: VecDeque<Output>, ports: &[u16]) {
        while let Some(output) = outputs.pop_front() {
            let more = match output {
                Output::Dial => {
                    // Any node, living or dead, as a plain load balancer would choose.
                    self.socket = dial(ports[fastrand::usize(..ports.len())]).await;
                    let tell = if self.socket.is_some() { Client::opened } else { Client::closed };
                    tell(&mut self.client, Machine.now())
                }
                Output::Write(frame) => {
                    let Some(socket) = &mut self.socket else { continue };
                    add(&self.tally.bytes_sent, frame.len());
                    let sent = socket.send(Message::binary(frame)).await;
                    sent.map_or_else(|_| self.client.closed(Machine.now()), |()| Vec::new())
                }
                Output::HangUp => {
                    add(&self.tally.disconnections, self.socket.take().iter().count());
                    continue;
                }
                Output::Report(Report::Online) => self.step(Input::Online),
                Output::Report(Report::Offline) => self.step(Input::Offline),
                Output::Report(Report::Parted) => self.step(Input::Parted),
                Output::Report(Report::Heard(bytes)) => self.step(Input::Heard(bytes)),
                Output::Report(_) => continue,
            };
            outputs.extend(more);
        }
    }
}

async fn dial(port: u16) -> Option<Socket> {
    let mut request = format!("ws://{}/mqtt", local(port)).into_client_request().ok()?;
    request.headers_mut().insert("Sec-WebSocket-Protocol", "mqtt".parse().ok()?);
    let config = WebSocketConfig::default().read_buffer_size(4096);
    let connecting = connect_async_with_config(request, Some(config), true);
    Some(time::timeout(Duration::from_secs(10), connecting).await.ok()?.ok()?.0)
}
