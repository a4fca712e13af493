use std::{
    io::{self, Read, Write},
    net::{Shutdown, TcpListener, TcpStream},
    sync::{Arc, Mutex, mpsc},
    thread,
    time::{Duration, Instant},
};

use super::TestBroker;

/// One device's way to the broker: a proxy that can be slow, or cut.
#[derive(Clone)]
pub struct Proxy {
    pub port: u16,
    state: Arc<Mutex<ProxyState>>,
}

#[derive(Default)]
struct ProxyState {
    is_cut: bool,
    sockets: Vec<TcpStream>,
    from_broker: Vec<u8>,
}

impl Proxy {
    /// Each way takes `delay`.
    pub fn to(broker: &TestBroker, delay: Duration) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let network = Self { port: listener.local_addr().unwrap().port(), state: Arc::default() };
        let (accepting, port) = (network.clone(), broker.port);
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                // A broker that is down refuses, and the page then finds its socket closed.
                _ = accepting.connect(near, port, delay);
            }
        });
        network
    }

    pub fn address(&self) -> String {
        format!("ws://127.0.0.1:{}/mqtt", self.port)
    }

    pub fn cut(&self) {
        let mut state = self.state.lock().unwrap();
        state.is_cut = true;
        for socket in state.sockets.drain(..) {
            _ = socket.shutdown(Shutdown::Both);
        }
    }

    pub fn mend(&self) {
        self.state.lock().unwrap().is_cut = false;
    }

    /// All that the broker has sent. WebSocket masks nothing in that direction.
    pub fn overheard(&self) -> Vec<u8> {
        self.state.lock().unwrap().from_broker.clone()
    }

    fn connect(&self, near: TcpStream, port: u16, delay: Duration) -> io::Result<()> {
        let mut state = self.state.lock().unwrap();
        if !state.is_cut {
            let (far, shared) = (TcpStream::connect(("127.0.0.1", port))?, self.state.clone());
            pipe(near.try_clone()?, far.try_clone()?, delay, |_| {})?;
            pipe(far, near.try_clone()?, delay, move |bytes| {
                shared.lock().unwrap().from_broker.extend(bytes)
            })?;
            state.sockets.push(near);
        }
        Ok(())
    }
}

fn pipe(
    mut from: TcpStream,
    mut to: TcpStream,
    delay: Duration,
    note: impl Fn(&[u8]) + Send + 'static,
) -> io::Result<()> {
    to.set_nodelay(true)?;
    let (send, receive) = mpsc::channel();
    thread::spawn(move || {
        let mut buffer = [0; 16 * 1024];
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            note(&buffer[..length]);
            _ = send.send((Instant::now() + delay, buffer[..length].to_vec()));
        }
    });
    thread::spawn(move || {
        for (due, bytes) in receive {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            _ = to.write_all(&bytes);
        }
        to.shutdown(Shutdown::Both)
    });
    Ok(())
}
