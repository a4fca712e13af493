//! The Web Worker: lends a socket and a clock to a [`Client`].

use std::{cell::RefCell, rc::Rc};

use connection::{Client, Order, Output, QrCode, Report};
use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{BinaryType, DedicatedWorkerGlobalScope, Event, MessageEvent, WebSocket};

/// A socket that closes, and falls silent, when dropped.
struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl Drop for Socket {
    fn drop(&mut self) {
        // Closing with no code and no reason cannot fail.
        let _ = self.socket.close();
    }
}

struct Line {
    relay: String,
    client: RefCell<Client>,
    socket: RefCell<Option<Socket>>,
}

impl Line {
    fn drive(self: &Rc<Self>, step: impl FnOnce(&mut Client, u64) -> Vec<Output>) {
        let outputs = step(&mut self.client.borrow_mut(), js_sys::Date::now() as u64);
        for output in outputs {
            let done = match output {
                Output::Dial => self.dial().map(|socket| drop(self.socket.replace(Some(socket)))),
                Output::Write(frame) => self.write(&frame),
                Output::HangUp => {
                    self.socket.take();
                    Some(())
                }
                Output::Report(report) => {
                    post(&report);
                    Some(())
                }
            };
            if done.is_none() {
                return self.drive(Client::closed);
            }
        }
    }

    fn dial(self: &Rc<Self>) -> Option<Socket> {
        let socket = WebSocket::new_with_str(&self.relay, "mqtt").ok()?;
        socket.set_binary_type(BinaryType::Arraybuffer);
        let on = |name, step: fn(&mut Client, &Event, u64) -> Vec<Output>| {
            let line = self.clone();
            EventListener::new(&socket, name, move |event| line.drive(|client, now| step(client, event, now)))
        };
        let _listeners = [
            on("open", |client, _, now| client.opened(now)),
            on("message", |client, event, now| client.received(&bytes_of(event), now)),
            on("close", |client, _, now| client.closed(now)),
        ];
        Some(Socket { socket, _listeners })
    }

    fn write(&self, frame: &[u8]) -> Option<()> {
        self.socket.borrow().as_ref()?.socket.send_with_u8_array(frame).ok()
    }
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// A text frame has no bytes: `Uint8Array` would take its number for a length.
fn bytes_of(event: &Event) -> Vec<u8> {
    let data = event.unchecked_ref::<MessageEvent>().data();
    if data.is_object() { Uint8Array::new(&data).to_vec() } else { Vec::new() }
}

fn post(report: &Report) {
    if let Ok(bytes) = postcard::to_allocvec(report) {
        // An array of bytes can always be cloned.
        let _ = scope().post_message(&Uint8Array::from(&*bytes));
    }
}

fn open(relay: String, secret: &str) -> Option<Rc<Line>> {
    let line = Rc::new(Line { relay, client: Client::new(secret)?.into(), socket: RefCell::default() });
    line.drive(Client::tick);
    let ticking = line.clone();
    let tick = move || {
        ticking.drive(Client::tick);
        post(&Report::Tick);
    };
    Interval::new(1000, tick).forget();
    Some(line)
}

/// The listener and the timer last until the page ends the worker.
fn main() {
    let mut line = None;
    let obey = move |event: &Event| match (postcard::from_bytes(&bytes_of(event)), &line) {
        (Ok(Order::Open { relay, secret, address }), None) => {
            line = open(relay, &secret);
            if let Some(code) = QrCode::of(&address) {
                post(&Report::Drawn(code));
            }
        }
        (Ok(Order::Send(parcel)), Some(line)) => line.drive(|client, now| client.send(&parcel, now)),
        (Ok(Order::Redial), Some(line)) => line.drive(Client::redial),
        _ => {}
    };
    EventListener::new(&scope(), "message", obey).forget();
    post(&Report::Ready);
}
