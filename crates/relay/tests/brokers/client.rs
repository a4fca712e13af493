//! A blocking MQTT 3.1.1 client over WebSocket, which connects as the game does.

use std::{
    error::Error,
    mem,
    net::TcpStream,
    ops::RangeInclusive,
    sync::atomic::{AtomicUsize, Ordering},
    time::Duration,
};

use bytes::BytesMut;
use rumqttd::protocol::{
    self, Connect, ConnectReturnCode, Filter, Login, Packet, PingReq, Protocol, Publish, QoS,
    RetainForwardRule, Subscribe, v4::V4,
};
use tungstenite::{Message, WebSocket, client::IntoClientRequest};

use crate::{server::until, topic};

type Fallible<T> = Result<T, Box<dyn Error>>;

pub struct BlockingClient {
    socket: WebSocket<TcpStream>,
    unread: BytesMut,
    heard: Vec<Vec<u8>>,
}

impl BlockingClient {
    /// Dials until the broker accepts.
    pub fn join(port: u16) -> Self {
        until(|| Self::dial(port, None))
    }

    pub fn dial(port: u16, user: Option<&str>) -> Fallible<Self> {
        static CLIENTS: AtomicUsize = AtomicUsize::new(0);
        let stream = TcpStream::connect(("127.0.0.1", port))?;
        stream.set_read_timeout(Some(Duration::from_secs(60)))?;
        stream.set_nodelay(true)?;
        let mut request = format!("ws://127.0.0.1:{port}/mqtt").into_client_request()?;
        request.headers_mut().insert("Sec-WebSocket-Protocol", "mqtt".parse()?);
        let (socket, _) = tungstenite::client(request, stream)?;
        let mut client = Self { socket, unread: BytesMut::new(), heard: Vec::new() };

        let client_id = format!("test{}", CLIENTS.fetch_add(1, Ordering::Relaxed));
        let connect = Connect { client_id, clean_session: true, keep_alive: 60 };
        let login = user.map(|user| Login { username: user.into(), password: String::new() });
        match client.ask(Packet::Connect(connect, None, None, None, login))? {
            Packet::ConnAck(answer, _) if answer.code == ConnectReturnCode::Success => Ok(client),
            refusal => Err(format!("{refusal:?}").into()),
        }
    }

    pub fn subscribe(&mut self, filter: &str) {
        self.subscribe_at(QoS::AtMostOnce, filter);
    }

    /// Returns the broker's answer.
    pub fn subscribe_at(&mut self, qos: QoS, filter: &str) -> Packet {
        let filters = vec![Filter {
            path: filter.into(),
            qos,
            nolocal: false,
            preserve_retain: false,
            retain_forward_rule: RetainForwardRule::OnEverySubscribe,
        }];
        self.ask(Packet::Subscribe(Subscribe { pkid: 1, filters }, None)).unwrap()
    }

    /// Returns once the broker has dealt with the message, which it may do by hanging up.
    pub fn retain(&mut self, topic: &str, body: &[u8]) {
        if self.publish(topic, body, true).is_ok() {
            _ = self.ping();
        }
    }

    /// Leaves a message of that size in each of those games, without waiting between them.
    pub fn flood(&mut self, games: RangeInclusive<usize>, size: usize) {
        for game in games {
            self.publish(&topic(game, "0"), &vec![7; size], true).unwrap();
        }
        self.ping().unwrap();
    }

    pub fn ping(&mut self) -> Fallible<()> {
        self.ask(Packet::PingReq(PingReq)).map(drop)
    }

    /// The messages that come before the echo of one that it sends now, to a topic that it listens to.
    pub fn heard_so_far(&mut self, topic: &str) -> Vec<Vec<u8>> {
        const END: &[u8] = b"the end";
        self.publish(topic, END, false).unwrap();
        while self.heard.pop_if(|body| body == END).is_none() {
            self.read().unwrap();
        }
        mem::take(&mut self.heard)
    }

    fn publish(&mut self, topic: &str, body: &[u8], retain: bool) -> Fallible<()> {
        self.send(Packet::Publish(Publish::new(topic.into(), body.to_vec(), retain), None))
    }

    fn ask(&mut self, packet: Packet) -> Fallible<Packet> {
        self.send(packet)?;
        loop {
            if let Some(answer) = self.read()? {
                return Ok(answer);
            }
        }
    }

    fn send(&mut self, packet: Packet) -> Fallible<()> {
        let mut bytes = BytesMut::new();
        V4.write(packet, &mut bytes)?;
        Ok(self.socket.send(Message::Binary(bytes.into()))?)
    }

    /// Takes one step: returns an answer, or notes a message, or waits for more bytes.
    fn read(&mut self) -> Fallible<Option<Packet>> {
        match V4.read_mut(&mut self.unread, usize::MAX) {
            Ok(Packet::Publish(message, _)) => self.heard.push(message.payload.into()),
            Err(protocol::Error::InsufficientBytes(_)) => {
                if let Message::Binary(frame) = self.socket.read()? {
                    self.unread.extend_from_slice(&frame);
                }
            }
            answer => return Ok(Some(answer?)),
        }
        Ok(None)
    }
}
