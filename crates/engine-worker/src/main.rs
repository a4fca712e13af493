//! The engine as a Web Worker's wasm: a download of its own, built for speed.

use engine::{Engine, coach, coach::RequestKind};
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
        Self(Engine::new(js_sys::Date::now, 0))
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
