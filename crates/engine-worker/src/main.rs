//! The engine as a Web Worker's wasm: a download of its own, built for speed.

use engine::{
    Engine, Network,
    coach::{self, AnalysisRequest, Request, RequestKind},
};
use postcard::{from_bytes, to_allocvec};
use wasm_bindgen::prelude::*;

/// An engine that lives as long as the worker, and so keeps its search tree.
#[wasm_bindgen]
pub struct Thinker(Engine);

#[wasm_bindgen]
impl Thinker {
    /// Starts with nothing learnt. Each question brings its own seed.
    #[wasm_bindgen(constructor)]
    #[expect(clippy::new_without_default, reason = "only JavaScript calls it")]
    pub fn new() -> Self {
        Self(Engine::without_network(js_sys::Date::now, 0))
    }

    /// Whether it must be given the weights before it can answer this question.
    #[wasm_bindgen(js_name = lacksNetwork)]
    pub fn lacks_network(&self, question: &[u8]) -> bool {
        let needs_network = from_bytes(question).and_then(|kind| match kind {
            RequestKind::Request => from_bytes::<Request>(question).map(|request| request.needs_network()),
            RequestKind::AnalysisRequest => {
                from_bytes::<AnalysisRequest>(question).map(|request| request.needs_network())
            }
        });
        !self.0.has_network() && needs_network == Ok(true)
    }

    /// Takes `weights.bin`, and says whether it is whole.
    #[wasm_bindgen(js_name = setNetwork)]
    pub fn set_network(&mut self, weights: &[u8]) -> bool {
        let Ok(weights) = weights.try_into() else { return false };
        // It is needed for as long as the worker lives.
        self.0.set_network(Box::leak(Box::new(Network::new(weights))));
        true
    }

    /// Takes a serialized `Request` or `AnalysisRequest`, and gives its answer, if it has one.
    pub fn answer(&mut self, question: &[u8]) -> Option<Vec<u8>> {
        match from_bytes(question).ok()? {
            RequestKind::Request => {
                let request = from_bytes(question).ok()?;
                let response = coach::respond(&mut self.0, &request)?;
                to_allocvec(&response).ok()
            }
            RequestKind::AnalysisRequest => {
                let request = from_bytes(question).ok()?;
                let finding = coach::analyse(&mut self.0, &request)?;
                to_allocvec(&finding).ok()
            }
        }
    }
}

fn main() {}
