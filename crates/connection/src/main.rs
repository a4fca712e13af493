//! The Web Worker: lends a socket and a clock to a [`Client`].

use std::{cell::RefCell, rc::Rc};

use connection::{Client, Order, Output, QrCode, Report};
use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue};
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
            if self.carry_out(output).is_err() {
                self.drive(Client::closed);
                return;
            }
        }
    }

    /// Fails if the socket cannot be opened or written to.
    fn carry_out(self: &Rc<Self>, output: Output) -> Result<(), JsValue> {
        match output {
            Output::Dial(url) => {
                let socket = self.dial(&url)?;
                self.socket.replace(Some(socket));
            }
            Output::Write(frame) => self.write(&frame)?,
            Output::HangUp => {
                self.socket.take();
            }
            Output::Report(report) => post(&report),
        }
        Ok(())
    }

    fn dial(self: &Rc<Self>, url: &str) -> Result<OpenSocket, JsValue> {
        let socket = WebSocket::new_with_str(url, "mqtt")?;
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
        Ok(OpenSocket { socket, _listeners })
    }

    fn write(&self, frame: &[u8]) -> Result<(), JsValue> {
        // WebKit may run a listener inside `send`, so nothing is borrowed across it.
        let socket = self.socket.borrow().as_ref().map(|open| open.socket.clone());
        socket.ok_or(JsValue::NULL)?.send_with_u8_array(frame)
    }
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// A text frame counts as empty. Given the text of a number, `Uint8Array::new` would allocate that many bytes.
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
            if let Some(code) = QrCode::of(&link) {
                post(&Report::Drawn(link, code));
            }
        }
        Err(_) => {}
    };
    Interval::new(1000, tick).forget();
    EventListener::new(&scope(), "message", obey).forget();
    post(&Report::Ready);
}
