//! The engine as a Web Worker's wasm: a download of its own, built for speed.

use bee_and_sunflower::engine::Engine;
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

    /// Takes a `Question` as JSON, and gives its `Answer` as JSON, if it has one.
    pub fn answer(&mut self, question: &str) -> Option<String> {
        let answer = self.0.answer(&serde_json::from_str(question).ok()?)?;
        serde_json::to_string(&answer).ok()
    }
}

fn main() {}
