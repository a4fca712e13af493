//! The Web Worker: lends a socket and a clock to a [`Client`].

use std::{cell::RefCell, rc::Rc};

use connection::{Client, Order, Output, QrCode, Report};
use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{BinaryType, DedicatedWorkerGlobalScope, Event, MessageEvent, WebSocket};

/// A socket that closes, and falls silent, when dropped.
struct OpenSocket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl Drop for OpenSocket {
    fn drop(&mut self) {
        // Closing with no code and no reason cannot fail.
        let _ = self.socket.close();
    }
}

#[derive(Default)]
struct ConnectionWorker {
    client: RefCell<Client>,
    socket: RefCell<Option<OpenSocket>>,
}

impl ConnectionWorker {
    fn drive(self: &Rc<Self>, step: impl FnOnce(&mut Client, u64) -> Vec<Output>) {
        let outputs = step(&mut self.client.borrow_mut(), js_sys::Date::now() as u64);
        for output in outputs {
            let done = match output {
                Output::Dial(url) => self.dial(&url).map(|socket| drop(self.socket.replace(Some(socket)))),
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

    fn dial(self: &Rc<Self>, url: &str) -> Option<OpenSocket> {
        let socket = WebSocket::new_with_str(url, "mqtt").ok()?;
        socket.set_binary_type(BinaryType::Arraybuffer);
        let on = |name, step: fn(&mut Client, &Event, u64) -> Vec<Output>| {
            let connection = self.clone();
            EventListener::new(&socket, name, move |event| {
                connection.drive(|client, now| step(client, event, now))
            })
        };
        let _listeners = [
            on("open", |client, _, now| client.opened(now)),
            on("message", |client, event, now| client.received(&bytes_of(event), now)),
            on("close", |client, _, now| client.closed(now)),
        ];
        Some(OpenSocket { socket, _listeners })
    }

    fn write(&self, frame: &[u8]) -> Option<()> {
        // WebKit may run a listener inside `send`, so nothing is borrowed across it.
        let socket = self.socket.borrow().as_ref()?.socket.clone();
        socket.send_with_u8_array(frame).ok()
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

/// The listener and the timer last until the page ends the worker.
fn main() {
    let connection = Rc::new(ConnectionWorker::default());
    let ticking = connection.clone();
    let tick = move || {
        ticking.drive(Client::tick);
        post(&Report::Tick);
    };
    let obey = move |event: &Event| match postcard::from_bytes(&bytes_of(event)) {
        Ok(Order::Connect(route)) => connection.drive(|client, now| client.connect(route, now)),
        Ok(Order::Send(parcel)) => connection.drive(|client, now| client.send(parcel, now)),
        Ok(Order::Redial) => connection.drive(Client::redial),
        Ok(Order::Draw(link)) => {
            QrCode::of(&link).into_iter().for_each(|code| post(&Report::Drawn(link.clone(), code)))
        }
        Err(_) => {}
    };
    Interval::new(1000, tick).forget();
    EventListener::new(&scope(), "message", obey).forget();
    post(&Report::Ready);
}
