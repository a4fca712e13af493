//! The engine, in a Web Worker that starts when it is first asked something.

use std::{cell::RefCell, rc::Rc};

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::Uint8Array;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};
use yew::Callback;

/// How long to wait for an answer, download included, in milliseconds.
const PATIENCE: u32 = 15_000;

/// A worker that ends when dropped.
struct Running(Worker);

impl Running {
    fn start() -> Option<Self> {
        // The page names its own build's worker, so it never talks to another build's.
        Worker::new(&super::meta("worker")?).ok().map(Self)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.terminate();
    }
}

/// Holds the worker between questions, so that it keeps what it has learnt.
#[derive(Clone, Default)]
pub struct EngineWorker {
    idle: Rc<RefCell<Option<Running>>>,
}

/// A question in flight. Dropping it unanswered ends the worker, so a stale
/// search neither answers nor holds up the next.
pub struct PendingAnswer {
    _listeners: [EventListener; 2],
    _deadline: Timeout,
}

impl EngineWorker {
    /// Calls back with the answer, or with `None` if the worker fails.
    pub fn ask<A: DeserializeOwned + 'static>(
        &self,
        question: &impl Serialize,
        done: Callback<Option<A>>,
    ) -> Option<PendingAnswer> {
        let done = done.reform(|bytes: Option<Vec<u8>>| postcard::from_bytes(&bytes?).ok());
        let pending = postcard::to_allocvec(question).ok().and_then(|bytes| self.send(&bytes, done.clone()));
        if pending.is_none() {
            done.emit(None);
        }
        pending
    }

    /// Ends an idle worker, which gives its memory back.
    pub fn rest(&self) {
        self.idle.take();
    }

    fn send(&self, question: &[u8], done: Callback<Option<Vec<u8>>>) -> Option<PendingAnswer> {
        let running = self.idle.take().or_else(Running::start)?;
        let worker = running.0.clone();
        worker.post_message(&Uint8Array::from(question)).ok()?;

        let idle = self.idle.clone();
        let mut busy = Some(running);
        let failed = done.clone();
        let timed_out = done.clone();
        let on_message = EventListener::new(&worker, "message", move |event| {
            let answer = event.unchecked_ref::<MessageEvent>().data().dyn_ref().map(Uint8Array::to_vec);
            if answer.is_some() {
                idle.replace(busy.take());
            }
            done.emit(answer);
        });
        let on_error = EventListener::new(&worker, "error", move |_| failed.emit(None));
        Some(PendingAnswer {
            _listeners: [on_message, on_error],
            _deadline: Timeout::new(PATIENCE, move || timed_out.emit(None)),
        })
    }
}
