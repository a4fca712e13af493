//! Bee & Sunflower's page, a Yew application. Start at `app.rs`, or with `docs/tour.md`.

mod app;
mod browser;
mod coach;
mod components;
mod features;
mod hooks;
mod lazy;
mod lazy_view;
mod reducer;
mod table;
#[cfg(test)]
mod tests;
mod words;

use model::save::Session;
use yew::platform::spawn_local;

use crate::{
    app::{App, AppProps},
    table::{Saved, Visit},
};

#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    let saved = table::open_session();
    if !saved.read(Session::needs_upkeep) {
        return render(saved);
    }
    // The code that migrates an earlier format loads lazily, so wait for it.
    spawn_local(async {
        lazy::migrate(&saved).await;
        render(saved);
    });
}

fn render(saved: Saved) {
    if let Some(root) = browser::start::root() {
        let props = AppProps { visit: Visit { saved, arrival: table::read_arrival() } };
        yew::Renderer::<App>::with_root_and_props(root, props).render();
    }
}
