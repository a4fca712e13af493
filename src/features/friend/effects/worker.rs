//! The page's end of the `connection` worker.

use connection::{Order, Report, Route};
use gloo_events::EventListener;
use js_sys::{Uint8Array, decode_uri_component};
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, Url};
use yew::Callback;

use crate::browser;

/// The worker ends when this is dropped, and the relay then tells the friend.
pub struct WorkerHandle {
    worker: web_sys::Worker,
    _listeners: Vec<EventListener>,
}

impl WorkerHandle {
    /// `hear` gets `None` if the worker's code fails to load.
    pub fn start(hear: Callback<Option<Report>>) -> Option<Self> {
        let worker = web_sys::Worker::new(&browser::meta("connection")?).ok()?;
        let listen = |name| {
            let hear = hear.clone();
            Some(EventListener::new(&worker, name, move |event| hear.emit(report_in(event))))
        };
        let redial = |name| {
            let worker = worker.clone();
            browser::listen(name, move |_| post(&worker, &Order::Redial))
        };
        let listeners = [listen("message"), listen("error"), redial("online"), redial("offline")];
        Some(Self { worker, _listeners: listeners.into_iter().flatten().collect() })
    }

    /// An order that is given before [`Report::Ready`] is lost.
    pub fn order(&self, order: &Order) {
        post(&self.worker, order);
    }
}

impl Drop for WorkerHandle {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

fn post(worker: &web_sys::Worker, order: &Order) {
    if let Ok(bytes) = postcard::to_allocvec(order) {
        _ = worker.post_message(&Uint8Array::from(&*bytes));
    }
}

fn report_in(event: &Event) -> Option<Report> {
    postcard::from_bytes(&event.dyn_ref::<MessageEvent>()?.data().dyn_ref::<Uint8Array>()?.to_vec()).ok()
}

/// The relay that the build names. A bare path is on the page's own host, and a host of `*` stands for it.
pub fn relay() -> Option<Route> {
    let address = browser::meta("relay")?;
    let page = browser::window()?.location();
    let address = address.replacen("://*", &format!("://{}", page.hostname().ok()?), 1);
    let url = Url::new_with_base(&address, &page.origin().ok()?.replacen("http", "ws", 1)).ok()?;
    let decode = |text: String| decode_uri_component(&text).map_or(text, String::from);
    let login = Some((decode(url.username()), decode(url.password()))).filter(|(user, _)| !user.is_empty());
    url.set_username("");
    url.set_password("");
    Some(Route { url: url.href(), login, ..Route::default() })
}
