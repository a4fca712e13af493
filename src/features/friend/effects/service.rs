//! Joins the [`Hub`] to the session and to the connection's worker.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use connection::{Order, Outage, Report};
use gloo_timers::callback::Timeout;
use model::{changes::ChangeError, remote::Seed};
use yew::{Callback, platform::spawn_local};

use super::{sharing, worker, worker::WorkerHandle};
use crate::{
    browser,
    browser::{address, platform, sound},
    features::friend::{FriendEffect, FriendIntent, FriendOverview, Hub, HubRequest, RelayState, Serve},
    table::{Cue, Intent, Runtime},
};

/// How soon a worker that failed to load is fetched again, in milliseconds.
const RETRY: u32 = 3000;

pub struct Service {
    runtime: Runtime,
    hub: RefCell<Hub>,
    /// Started when there is first something to connect to, or to draw.
    worker: RefCell<Option<WorkerHandle>>,
    retry: RefCell<Option<Timeout>>,
    /// The link to draw, for a worker that is not ready yet.
    drawing: Cell<Option<Order>>,
    /// No other screen, such as the puzzle, is in the board's place.
    pub shows_board: Cell<bool>,
}

impl Service {
    pub fn new(runtime: Runtime) -> Self {
        let hub = Hub::new(worker::relay(), seed).into();
        Self {
            runtime,
            hub,
            worker: None.into(),
            retry: None.into(),
            drawing: None.into(),
            shows_board: false.into(),
        }
    }

    pub fn connection(&self) -> RelayState {
        self.hub.borrow().connection
    }

    pub fn perform(self: &Rc<Self>, effect: FriendEffect, send: &Callback<FriendIntent>) {
        match effect {
            FriendEffect::Serve(request) => _ = self.serve(request, send),
            FriendEffect::Draw(link) => {
                self.drawing.set(Some(Order::Draw(link.to_string())));
                self.order(&Order::Draw(link.to_string()), send);
            }
            FriendEffect::Copy(link) => spawn_local(sharing::copy(link, send.clone())),
            FriendEffect::Share(link) => spawn_local(sharing::share(link, send.clone())),
            FriendEffect::Report(presence) => self.runtime.send.emit(Intent::ConnectionStatus(presence)),
            FriendEffect::Summarize(summary) => self.runtime.send.emit(Intent::Friends(summary)),
            FriendEffect::ForgetLink => self.forget_link(),
            FriendEffect::ShowBoard => {
                self.forget_link();
                self.runtime.send.emit(Intent::Started);
            }
            FriendEffect::Chime
                if !browser::is_visible() && self.runtime.read(|session| session.data().settings.sound) =>
            {
                sound::play(Cue::FriendMoved.tune());
            }
            FriendEffect::Chime => {}
        }
    }

    /// Takes a link that has been opened out of the address.
    pub fn forget_link(&self) {
        address::set_fragment("");
        self.runtime.send.emit(Intent::Invited(None));
    }

    /// Applies a request and saves the outcome. Messages are sent only after that.
    pub fn serve(
        self: &Rc<Self>,
        request: HubRequest,
        send: &Callback<FriendIntent>,
    ) -> Result<(), ChangeError> {
        let mut hub = self.hub.borrow_mut();
        hub.is_visible = browser::is_visible() && self.shows_board.get();
        let opening = self.runtime.apply(Serve(&mut hub, request))?;
        let address = address::bare();
        let overview = self.runtime.read(|session| FriendOverview::of(&hub, session.data(), &address));
        let orders = std::mem::take(&mut hub.orders);
        drop(hub);
        for order in &orders {
            self.order(order, send);
        }
        send.emit(FriendIntent::Served(overview.into(), opening));
        Ok(())
    }

    fn order(self: &Rc<Self>, order: &Order, send: &Callback<FriendIntent>) {
        match &*self.worker.borrow() {
            Some(worker) => return worker.order(order),
            None if self.retry.borrow().is_some() => return,
            None => {}
        }
        self.start(send);
    }

    fn start(self: &Rc<Self>, send: &Callback<FriendIntent>) {
        let service = self.clone();
        let sender = send.clone();
        match WorkerHandle::start(Callback::from(move |report| service.hear(report, &sender))) {
            Some(worker) => *self.worker.borrow_mut() = Some(worker),
            None => self.hear(None, send),
        }
    }

    fn hear(self: &Rc<Self>, report: Option<Report>, send: &Callback<FriendIntent>) {
        match report {
            Some(Report::Drawn(link, code)) => send.emit(FriendIntent::Drawn(link, code.into())),
            Some(report) => {
                if report == Report::Ready
                    && let Some(drawing) = self.drawing.take()
                {
                    self.order(&drawing, send);
                }
                _ = self.serve(HubRequest::Hear(report), send);
            }
            None => {
                let service = self.clone();
                let sender = send.clone();
                self.retry.replace(Some(Timeout::new(RETRY, move || service.start(&sender))));
                _ = self.serve(HubRequest::Hear(Report::Lost(Outage::Unreachable)), send);
            }
        }
    }
}

fn seed() -> Option<Seed> {
    let mut seed = Seed::default();
    platform::fill_at_random(&mut seed).ok()?;
    Some(seed)
}
