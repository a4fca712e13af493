//! Joins the protocol to the `link` worker, which seals and carries its messages.

use std::{cell::RefCell, rc::Rc};

use bee_and_sunflower::{
    platform::Platform,
    remote::{Input, Invitation, Remote},
};
use connection::{Order, Parcel, Report};
use gloo_events::EventListener;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, Worker};
use yew::{Callback, platform::spawn_local};

use super::sharing;
use crate::{
    browser::{self, platform::Browser, runtime::Runtime, share},
    page::{
        Intent,
        friend::{MatchEffect, MatchIntent},
    },
};

type Send = Callback<MatchIntent>;

/// One match's line to the friend.
pub struct Line {
    invitation: Invitation,
    pub link: String,
    runtime: Runtime,
    remote: RefCell<Remote>,
    worker: RefCell<Option<Worker>>,
}

/// The worker ends when this is dropped, and the relay then tells the friend.
pub struct Connection {
    worker: Worker,
    _listeners: Vec<EventListener>,
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Line {
    pub fn new(invitation: Invitation, runtime: Runtime) -> Self {
        let link = sharing::link_to(invitation).unwrap_or_default();
        Self { invitation, link, runtime, remote: Remote::new(invitation).into(), worker: RefCell::default() }
    }

    /// `None` where the build names no relay, or the browser allows no worker.
    pub fn connect(self: &Rc<Self>, send: &Send) -> Option<Connection> {
        let relay = relay()?;
        let worker = Worker::new(&browser::meta("connection")?).ok()?;
        self.worker.replace(Some(worker.clone()));
        let hear = |name| {
            let (line, relay, send) = (self.clone(), relay.clone(), send.clone());
            EventListener::new(&worker, name, move |event| line.hear(report_in(event), &relay, &send))
        };
        let redial = |name| {
            let line = self.clone();
            browser::listen(name, move |_| _ = line.order(&Order::Redial))
        };
        let listeners = [Some(hear("message")), Some(hear("error")), redial("online"), redial("offline")];
        Some(Connection { worker, _listeners: listeners.into_iter().flatten().collect() })
    }

    pub fn perform(&self, effect: MatchEffect, send: &Send) {
        let (link, sender) = (self.link.clone(), send.clone());
        match effect {
            MatchEffect::Tell(input) => self.tell(input, send),
            MatchEffect::Report(presence) => self.runtime.send.emit(Intent::Presence(presence)),
            MatchEffect::Copy => {
                spawn_local(
                    async move { sender.emit(MatchIntent::Copied(sharing::copy(&link).await.is_some())) },
                );
            }
            MatchEffect::Share => {
                spawn_local(async move { share::by_sheet(|data| data.set_url(&link)).await })
            }
        }
    }

    fn hear(&self, report: Option<Report>, relay: &str, send: &Send) {
        match report {
            None => send.emit(MatchIntent::Broke),
            Some(Report::Ready) => {
                let (secret, address) = (self.invitation.to_string(), self.link.clone());
                self.order(&Order::Open { relay: relay.into(), secret, address });
            }
            Some(Report::Drawn(code)) => send.emit(MatchIntent::Drawn(code.into())),
            Some(Report::Online) => self.tell(Input::Online, send),
            Some(Report::Offline) => self.tell(Input::Offline, send),
            Some(Report::Heard(message)) => self.tell(Input::Heard(message), send),
            Some(Report::Parted) => self.tell(Input::Parted, send),
            Some(Report::Tick) => self.tell(Input::Look, send),
        }
    }

    fn tell(&self, input: Input, send: &Send) {
        let status = self.runtime.with_session(|session| {
            let mut remote = self.remote.borrow_mut();
            if let Some(outgoing) = remote.step(session, input, Browser.now()) {
                let slot = outgoing.keep_for.map(|seat| seat as u8);
                self.order(&Order::Send(Parcel { bytes: outgoing.bytes, slot }));
            }
            remote.status(session.game())
        });
        if let Some(status) = status {
            send.emit(MatchIntent::Status(status));
        }
    }

    fn order(&self, order: &Order) -> Option<()> {
        let bytes = Uint8Array::from(&*postcard::to_allocvec(order).ok()?);
        self.worker.borrow().as_ref()?.post_message(&bytes).ok()
    }
}

/// `None` for an error, and for the `null` by which the worker says that it could not load.
fn report_in(event: &Event) -> Option<Report> {
    postcard::from_bytes(&event.dyn_ref::<MessageEvent>()?.data().dyn_ref::<Uint8Array>()?.to_vec()).ok()
}

/// A host of `*` stands for the one that served the page.
fn relay() -> Option<String> {
    let host = web_sys::window()?.location().hostname().ok()?;
    Some(browser::meta("relay")?.replacen("://*", &format!("://{host}"), 1))
}
